import { computed, watch } from 'vue'
import { overlay } from '../palette/overlay'
import { selectedName } from '../tracker/commands'
import { useFight } from '../tracker/fight-store'
import { useFlow } from '../tracker/flow-store'
import { useBadges } from '../tracker/order/badge-store'
import { useView } from '../tracker/view-store'
import { FINISHED, lessonNumber } from './progress'

interface Lesson {
  /** A key is written in braces. */
  text(): string
  /** Called as the lesson begins. It gives the test of whether the GM has done it. */
  begin(): () => boolean
}

/** The tour. It reads only what every rule system shows, and moves on as each thing is done. */
export function useLessons() {
  const store = useFight()
  const view = useView()
  const flow = useFlow()
  const badges = useBadges()
  const lastStep = () => store.doc.past.at(-1)

  function aimText(): string {
    const { actor, targets } = view.card
    const { units } = store.fight
    const foe = view.rows
      .flatMap((row) => store.tracker.lead(store.fight, row) ?? [])
      .find((unit) => units[unit]?.side !== units[actor ?? 0]?.side && !targets.includes(unit))
    const badge = foe !== undefined && badges.ofUnit(foe)
    return badge
      ? `Every row wears a key. Press {${badge}} to aim at ${store.tracker.name(store.fight, foe)}, and watch the odds on the card change.`
      : 'Every row wears a key. Press one to select that row, or to aim at it.'
  }

  const lessons: Lesson[] = [
    {
      text: () =>
        'Your players roll, and you type what they call out: try {3} {Enter}. For the rest, {Enter} alone lets the app roll.',
      begin() {
        const first = lastStep()
        return () => lastStep() !== first && view.card.targets.length > 0
      },
    },
    {
      text: aimText,
      begin() {
        const before = view.chosen
        return () => view.chosen !== undefined && view.chosen !== before
      },
    },
    {
      text: () =>
        'Now attack. Press {Enter} for each roll until the damage lands. The card shows the sums, and what anyone can do to interrupt.',
      begin() {
        const first = lastStep()
        return () => lastStep() !== first && lastStep()?.open === false
      },
    },
    {
      text: () => 'Nothing is final. Press {Ctrl+Z} to take all of that back, dice included.',
      begin() {
        const undone = store.doc.future.length
        return () => store.doc.future.length > undone
      },
    },
    {
      text: () =>
        `You can overrule anything. Type {-1} {Enter} to hurt ${selectedName() || 'the selected row'}, or double-click any number to overwrite it.`,
      begin() {
        let typedAt: unknown
        return () => {
          if (/^\s*[-+−]/.test(flow.text)) typedAt = store.doc
          return typedAt !== undefined && typedAt !== store.doc
        }
      },
    },
    {
      text: () =>
        '{Ctrl+K} finds any action, entry or rule. Press it and type “range”, then {Esc} to come back.',
      begin() {
        let opened = false
        return () => {
          const open = overlay.value !== undefined
          opened ||= open
          return opened && !open
        }
      },
    },
    {
      text: () =>
        'That is all you need. {?} lists the keys and {F1} opens the rules. Play on, or click the fight’s name at the top for your campaign.',
      begin() {
        const { round } = store.fight
        return () => store.fight.round > round
      },
    },
  ]

  const lesson = computed(() => lessons[lessonNumber.value])
  const next = () =>
    (lessonNumber.value = lessons[lessonNumber.value + 1] ? lessonNumber.value + 1 : FINISHED)

  watch(
    lesson,
    (now, _, onCleanup) => now && onCleanup(watch(now.begin(), (done) => done && next())),
    { immediate: true },
  )
  return { lesson, count: lessons.length, next }
}
