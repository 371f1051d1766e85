export type TextField = HTMLInputElement | HTMLTextAreaElement

export const isTextField = (target: EventTarget | null): target is TextField =>
  target instanceof Element &&
  target.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])')
