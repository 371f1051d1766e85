export * from '../../definition/sheets'
export { sheetKind as kindOf } from '../../definition/sheets'
