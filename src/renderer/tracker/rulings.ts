import { isHouseRule, chosenReading } from '@core/definition/rulings'
import { useFight } from './fight-store'

/** Our rulings in words, each as this fight reads it. */
export function rulingText(ids: readonly string[]): string {
  const { tracker, fight } = useFight()
  return [...new Set(ids)]
    .flatMap((id) => {
      const ruling = tracker.rulings[id]
      if (!ruling) return []
      const kind = ruling.printed
        ? 'Chosen for this campaign'
        : isHouseRule(ruling)
          ? 'House rule'
          : 'Our ruling'
      return `★ ${kind}. ${ruling.title}: ${chosenReading(ruling, fight.rules[id]).text}`
    })
    .join('\n')
}
