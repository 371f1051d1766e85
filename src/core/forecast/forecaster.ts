export type Forecaster = object
