import { shallowReactive } from 'vue'

/** The fields whose text cannot be saved until the GM mends it. The bar says so. */
export const refusedFields = shallowReactive(new Set<object>())
