import type { Catalog } from '../../../campaign/catalog'

export const catalog: Catalog = {}
