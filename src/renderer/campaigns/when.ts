/** The first date format takes a frame to make, so none is made until a date is shown. */
function formatter(timeStyle: 'short' | 'medium') {
  let format: Intl.DateTimeFormat | undefined
  return (time: number) =>
    (format ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle })).format(time)
}

export const when = formatter('short')
export const exactlyWhen = formatter('medium')
