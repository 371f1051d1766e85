import { redone, undone } from './patches'
import type { Change, Doc, LogLine, Step } from './schema'
import { futureAfter, pastAfterRedo } from './undo'

export const FORMAT_VERSION = 2

/** Undo always reaches back this many commands. */
export const UNDO_DEPTH = 500
const STEPS_PER_PAGE = 100

export function newDoc<State>(id: string, state: State): Doc<State> {
  return {
    formatVersion: FORMAT_VERSION,
    id,
    revision: 0,
    lastChange: '',
    state,
    past: [],
    future: [],
    logPages: 0,
  }
}

export interface Changed<State> {
  doc: Doc<State>
  /** Log that has left the document, to be written once as page `doc.logPages - 1`. */
  page?: LogLine[]
}

/**
 * The one way in which a document changes, on the screen and in storage alike.
 * A caller that has just recorded the step passes its `result`, to save patching again.
 */
export function applyChange<State extends object>(
  before: Doc<State>,
  { id, edit }: Change,
  result?: State,
): Changed<State> {
  const doc = { ...before, revision: before.revision + 1, lastChange: id }
  switch (edit.kind) {
    case 'do':
      doc.state = result ?? redone(doc.state, [edit.step])
      doc.past = [...doc.past, edit.step]
      doc.future = futureAfter(doc.future, edit.step)
      return spill(doc)
    case 'undo': {
      if (edit.count > doc.past.length) throw new RangeError('There is nothing to undo')
      const steps = doc.past.slice(-edit.count)
      doc.state = undone(doc.state, steps)
      doc.past = doc.past.slice(0, -edit.count)
      doc.future = [...doc.future, steps]
      return { doc }
    }
    case 'redo': {
      const steps = doc.future.at(-1)
      if (!steps) throw new RangeError('There is nothing to redo')
      doc.state = redone(doc.state, steps)
      doc.past = pastAfterRedo(doc.past, steps)
      doc.future = doc.future.slice(0, -1)
      return { doc }
    }
  }
}

function spill<State>(doc: Doc<State>): Changed<State> {
  if (doc.past.length < UNDO_DEPTH + STEPS_PER_PAGE) return { doc }
  const page = logLines(doc.past.slice(0, STEPS_PER_PAGE))
  doc.past = doc.past.slice(STEPS_PER_PAGE)
  doc.logPages += 1
  return { doc, page }
}

export function logLines(steps: readonly Pick<Step, 'lines'>[]): LogLine[] {
  return steps.flatMap(({ lines }) => lines)
}
