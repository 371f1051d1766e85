import { ref } from 'vue'

export type DialogName = 'row' | 'log' | 'forecast' | 'notes'

/** Which of the tracker's own dialogs is open. */
export const dialog = ref<DialogName>()
