import { clientOf, messageOf } from '../../engine/model/clients.ts';
import type { Scenario } from '../../engine/model/scenario.ts';
import { followStep } from '../../engine/scenario/edits.ts';
import type { Draft } from './draft.ts';
import { describeMessage, settingOf, subscribersOf } from './markable.ts';

/** The draft after an edit of its scenario. Each mark stays with its step and its client, or is named in `lost`. */
export function followEdit(draft: Draft, before: Scenario, after: Scenario): Draft {
  const lost: string[] = [];
  function lose(type: Draft['type'], words: string): [] {
    if (type === draft.type) lost.push(words);
    return [];
  }
  const stepNow = (index: number): number => followStep(before.steps, after.steps, index);
  const hasMessage = (index: number): boolean => messageOf(after.steps[stepNow(index)]) !== undefined;
  const subscribers = subscribersOf(after);

  /** A client that was renamed is found by its subscription. */
  function clientNow(client: string): string | undefined {
    if (subscribers.includes(client)) return client;
    const subscribed = before.steps.findIndex((step) => step.op === 'subscribe' && step.client === client);
    const name = clientOf(after.steps[stepNow(subscribed)]);
    return subscribers.find((each) => each === name && !subscribersOf(before).includes(each));
  }

  const fields = draft.fields.flatMap((mark) => {
    const moved = mark.step === undefined ? mark : { ...mark, step: stepNow(mark.step) };
    const owner = clientOf(before.steps[mark.step ?? -1]) ?? 'the broker';
    return settingOf(after, moved) ? moved : lose('repair', `“${settingOf(before, mark)?.label}” of ${owner}`);
  });
  const goals = draft.goals.flatMap((goal) => {
    const client = clientNow(goal.client);
    if (client !== undefined && hasMessage(goal.step)) return { ...goal, client, step: stepNow(goal.step) };
    return lose('repair', `the goal for ${goal.client} about ${describeMessage(before, goal.step)}`);
  });
  const clients = draft.clients.flatMap(
    (client) => clientNow(client) ?? lose('prediction', `the questions about ${client}`),
  );
  const messages = draft.messages.flatMap((step) =>
    hasMessage(step) ? stepNow(step) : lose('prediction', `the questions about ${describeMessage(before, step)}`),
  );
  return { ...draft, fields, goals, clients, messages, lost: [...draft.lost, ...lost] };
}
