const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
const EXACT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

export const when = (time: number) => FORMAT.format(time)
export const exactlyWhen = (time: number) => EXACT.format(time)
