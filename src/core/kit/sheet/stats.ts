export * from '../../definition/stats'
export { statValue as valueOf, titledOptions as optionsOf } from '../../definition/stats'
export { matchKey as keyOf } from '../../text/phrases'
export * from '../../text/values'
