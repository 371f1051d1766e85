import type { Reading } from '../../definition/vocabulary'
import * as problems from '../../text/problems'

export * from '../../text/sheet-lines'
export const strictly = <Sheet>(_: unknown, reading: Reading<Sheet>) => problems.strictly(reading)
