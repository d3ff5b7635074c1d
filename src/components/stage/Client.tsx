import type { ComponentChildren, JSX } from 'preact';
import type { Journey } from '../../engine/explain/journey.ts';
import type { Shown } from '../../engine/explain/shown.ts';
import type { Message, Subscription } from '../../engine/model/messages.ts';
import { optionWords, propertiesOf } from '../../engine/model/options.ts';
import type { ClientState } from '../../engine/model/state.ts';
import type { Verdict as Status } from '../../engine/model/verdict.ts';
import { Topic } from '../topic/Topic.tsx';
import { Visible } from '../topic/Visible.tsx';
import { Verdict } from '../ui/Verdict.tsx';
import { fullest, pick, type Role, widest } from './cast.ts';
import { Pill, Pills } from './Pill.tsx';
import { Room } from './Room.tsx';

export const MOST_FILTERS = 6;

interface Props {
  role: Role;
  state: ClientState;
  status?: Status;
  journey: Journey;
  step: number;
  /** The step in which its present connection began. */
  since: number;
  shown: Shown;
  /** A scene's controls, or a prediction's questions. */
  children?: ComponentChildren;
}

interface FilterProps extends Pick<Props, 'journey' | 'shown'> {
  client: string;
  filter: string;
  /** The longest list of options that it ever has. */
  options?: string;
  subscription?: Subscription;
}

function Filter({ client, filter, options, subscription, journey, shown }: FilterProps): JSX.Element {
  const { comparison } = (subscription && journey.verdicts.get(subscription.id)) ?? {};
  const { refusal } = journey;
  const isRefused = refusal?.client === client && !refusal.message && refusal.text === filter;
  const shared = Boolean(subscription?.share);
  const classes = ['filter', comparison?.outcome, shared && 'shared', !subscription && 'unused'];
  return (
    <div class={classes.filter(Boolean).join(' ')}>
      <span class="job" aria-hidden={!subscription}>
        listens to{' '}
      </span>
      {!subscription && <span class="visually-hidden">not subscribed to </span>}
      <Topic
        text={filter}
        filter
        shared={shared}
        comparison={comparison}
        badColumn={isRefused ? refusal.finding?.column : undefined}
      />
      {shown.qos && <span class="granted"> QoS {subscription?.qos ?? 0}</span>}
      {options && <Room ghosts={[options]}>{subscription && optionWords('subscribe', subscription).join(', ')}</Room>}
    </div>
  );
}

function Sending({ topic, badColumn }: { topic: string; badColumn?: number }): JSX.Element {
  return (
    <>
      <span class="job">sends to </span>
      <Topic text={topic} badColumn={badColumn} />
    </>
  );
}

/** The message that the client sent last or, until then, its first. */
function Outbox({ role: { messages }, journey: { refusal }, step, shown }: Props): JSX.Element | null {
  const message = messages.findLast((one) => one.step <= step) ?? messages[0];
  if (!message) return null;
  const draw = (each: Message): JSX.Element => (
    <>
      {!(each.byAlias && each.topic === '') && (
        <Sending
          topic={each.topic}
          badColumn={
            refusal?.message === each && refusal.cause === 'invalid-name' ? refusal.finding?.column : undefined
          }
        />
      )}{' '}
      <Pill payload={each.payload} qos={each.qos} retain={each.retain} {...propertiesOf(each)} shown={shown} />
      {each.alias !== undefined && (
        <span class="granted">
          {' '}
          {each.byAlias ? 'only alias' : 'with alias'} {each.alias}
        </span>
      )}
    </>
  );
  // A chip's slash and padding are about as wide as two more characters.
  const widthOf = ({ topic, payload, retain, alias, correlationData = '' }: Message): number =>
    topic.length +
    2 * topic.split('/', 100).length +
    payload.length +
    (retain ? 9 : 0) +
    (alias === undefined ? 0 : 12) +
    (correlationData ? correlationData.length + 12 : 0);
  const ghosts = widest(messages, widthOf).filter((each) => each !== message);
  return (
    <div class={message.step > step ? 'outbox unsent' : 'outbox'}>
      <Room ghosts={ghosts.map(draw)}>{draw(message)}</Room>
    </div>
  );
}

/** All that is said about one client, beside its device. */
export function Client(props: Props): JSX.Element {
  const { role, state, status, journey, shown, since, children } = props;
  const { client, label, filters, topics = [] } = role;
  const held = new Map(state.subscriptions.map((subscription) => [subscription.filter, subscription]));
  const drawn = pick([...filters.keys()], MOST_FILTERS, (filter) => {
    const subscription = held.get(filter);
    return subscription ? 1 + Number(journey.verdicts.get(subscription.id)?.comparison?.outcome === 'match') : 0;
  });
  return (
    <div class="client">
      <div class="about">
        <p class="name">
          <strong class={label && 'labelled'}>{label ?? <Visible text={client} />}</strong>{' '}
          {shown.versions && <span class="granted">{state.version} </span>}
          <span class="status">{status && <Verdict tone={status.tone}>{status.label}</Verdict>}</span>
        </p>
        {topics.map((topic) => (
          <div class="outbox">
            <Sending topic={topic} />
          </div>
        ))}
        <Outbox {...props} />
        {drawn.map((filter) => (
          <Filter
            key={filter}
            {...{ client, filter, journey, shown }}
            options={filters.get(filter)}
            subscription={held.get(filter)}
          />
        ))}
        {filters.size > drawn.length && (
          <p>
            {drawn.length} of {filters.size} filters shown
          </p>
        )}
        {role.inbox.length > 0 && (
          <Room
            ghosts={fullest(role.inbox, role.mostPills).map((loads) => (
              <Pills most={role.mostPills} loads={loads} shown={shown} />
            ))}
          >
            {state.inbox.length === 0 && children && <p class="no-messages">no messages yet</p>}
            {state.inbox.length > 0 && (
              <p class="inbox">
                <span class="visually-hidden">Has received </span>
                <Pills
                  most={role.mostPills}
                  loads={state.inbox.map((each) => ({ ...each, isOld: each.step < since }))}
                  shown={shown}
                />
              </p>
            )}
          </Room>
        )}
      </div>
      {children && <div class="extras">{children}</div>}
    </div>
  );
}
