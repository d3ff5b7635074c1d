import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type DeliveryChange, deliveryChanges } from '../../engine/analysis/delivery-changes.ts';
import type { Run } from '../../engine/model/events.ts';
import type { Delivery } from '../../engine/model/messages.ts';
import { literal, payloadLiteral, say } from '../../engine/model/phrase.ts';
import { counted } from '../../engine/model/quantities.ts';
import { Sentence } from '../topic/Sentence.tsx';
import { Verdict } from '../ui/Verdict.tsx';

const MOST_LISTED = 50;

const facts = ({ step, qos, retain, subscriptionIds }: Delivery): string[] => [
  `step ${step + 1}`,
  `QoS ${qos}`,
  `retain ${+retain}`,
  subscriptionIds.length > 0 ? `identifier ${subscriptionIds.join(' and ')}` : 'no identifier',
];

/** The words for a delivery that is only in the earlier run, only in the later, and in both. */
type Labels = readonly [string, string, string];

function Change({ before, after, labels }: DeliveryChange & { labels: Labels }): JSX.Element | null {
  const delivery = after ?? before;
  if (!delivery) return null;
  const { client, payload, topic, step, qos } = delivery;
  const message = say`${payload ? payloadLiteral(payload) : 'an empty message'} on ${literal(topic)}`;
  const was = before && facts(before);
  const differences = facts(delivery).flatMap((fact, at) =>
    was?.[at] === fact ? [] : `${fact} instead of ${was?.[at]}`,
  );
  const detail = before && after ? `: ${differences.join(', ')}` : ` at QoS ${qos} in step ${step + 1}`;
  return (
    <li>
      <Verdict tone={!after ? 'miss' : !before ? 'match' : 'attention'}>{labels[!after ? 0 : !before ? 1 : 2]}</Verdict>{' '}
      <span>
        <Sentence phrase={say`${message} to ${literal(client)}${detail}.`} />
      </span>
    </li>
  );
}

interface ListProps {
  name: string;
  changes: readonly DeliveryChange[];
  labels: Labels;
}

export function ChangeList({ name, changes, labels }: ListProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so the keyboard has to reach it
    <ul class="plain-list" aria-label={name} tabIndex={0}>
      {changes.slice(0, MOST_LISTED).map((change) => (
        <Change {...change} labels={labels} />
      ))}
      {changes.length > MOST_LISTED && <li class="muted">And {changes.length - MOST_LISTED} more.</li>}
    </ul>
  );
}

interface Props {
  /** Absent when the latest change was not one of settings. */
  before?: Run;
  after: Run;
  /** Why the latest change was refused. */
  error?: string;
}

/** What the latest change of settings did to the deliveries. */
export function Changes({ before, after, error }: Props): JSX.Element {
  const changes = useMemo(() => before && deliveryChanges(before, after), [before, after]);
  const count = changes?.length;
  if (error) {
    return (
      <div class="wb-changes reported">
        <p class="wb-error" role="alert">
          That change was not made. {error}
        </p>
      </div>
    );
  }
  return (
    <div class={changes ? 'wb-changes reported' : 'wb-changes'}>
      <p role="status">
        {count === undefined ? (
          <span class="muted">Change a setting to see which deliveries it affects.</span>
        ) : (
          <strong>That changed {count > 0 ? counted(count, 'delivery', 'deliveries') : 'no deliveries'}.</strong>
        )}
      </p>
      {changes && !!count && (
        <ChangeList name="Changed deliveries" changes={changes} labels={['Gone', 'New', 'Changed']} />
      )}
    </div>
  );
}
