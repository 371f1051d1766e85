import { enablePatches, Immer } from 'immer'
import type { Step } from './schema'

enablePatches()

// Freezing would walk the whole state of a large fight on its first command.
const immer = new Immer({ autoFreeze: false })

export interface Recorded<State> extends Pick<Step, 'patches' | 'inverse'> {
  state: State
}

/** Runs a function that changes state on a draft, and gives the new state with its patches. */
export function record<State extends object>(
  before: State,
  change: (draft: State) => void,
): Recorded<State> {
  const [state, patches, inverse] = immer.produceWithPatches(before, (draft) => {
    change(draft as State)
  })
  return { state, patches, inverse }
}

export function redone<State extends object>(state: State, steps: readonly Step[]): State {
  return steps.reduce((next, step) => immer.applyPatches(next, step.patches), state)
}

export function undone<State extends object>(state: State, steps: readonly Step[]): State {
  return steps.reduceRight((next, step) => immer.applyPatches(next, step.inverse), state)
}
