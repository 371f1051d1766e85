export type Builders = object
