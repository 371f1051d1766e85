export type Odds = object
