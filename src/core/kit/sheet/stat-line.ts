export { statLine } from '../../text/sheet-lines'
