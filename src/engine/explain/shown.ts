import { messageOf, stepsInContext } from '../model/clients.ts';
import type { Scenario } from '../model/scenario.ts';

/** The ideas that a lesson introduces. Widgets leave each one out until then. */
export const CONCEPTS = ['qos', 'retain', 'versions', 'sessions'] as const;

export type Concept = (typeof CONCEPTS)[number];

/** What a widget draws and speaks of. `details` adds packets, phases and statement ids. */
export type Shown = Readonly<Partial<Record<Concept | 'details', boolean>>>;

export const showing = (concepts: readonly Concept[]): Shown =>
  Object.fromEntries(concepts.map((concept) => [concept, true]));

export const EVERYTHING: Shown = { ...showing(CONCEPTS), details: true };

/** The concepts that have been taught and that also play a part in this scenario. */
export function conceptsIn(scenario: Scenario, taught: readonly Concept[] = CONCEPTS): Concept[] {
  const { steps } = scenario;
  const messages = steps.flatMap((step) => messageOf(step) ?? []);
  const connects = steps.filter((step) => step.op === 'connect');
  const matters: Record<Concept, boolean> = {
    qos: [...messages, ...steps].some((each) => 'qos' in each && each.qos),
    retain: messages.some(({ retain }) => retain),
    versions: stepsInContext(scenario).some(({ version }) => version === '3.1.1'),
    sessions:
      connects.some(({ clean, sessionExpiry }) => clean === false || sessionExpiry) ||
      new Set(connects.map(({ client }) => client)).size < connects.length,
  };
  return taught.filter((concept) => matters[concept]);
}
