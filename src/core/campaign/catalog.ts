export type Catalog = object
