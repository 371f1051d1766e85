import { useSetting } from '../ui/settings'

export const FINISHED = -1

/** The lesson that the tour has come to. */
export const lessonNumber = useSetting<number>(
  'tour',
  0,
  (n) => Number.isInteger(n) && n >= FINISHED,
)
