import { useLocalStorage } from '@vueuse/core'

export const FINISHED = -1

/** The lesson that the tour has come to. */
export const lessonNumber = useLocalStorage('rangefinder-tour', 0)
