import type { JSX, TargetedMouseEvent } from 'preact';
import type { Delivery } from '../../engine/model/messages.ts';
import { lookOf } from './looks.ts';

const ON = /^(on|1|true|start)$/i;
/** The longest payload that a display has room for. */
const LONGEST_READING = 7;
const SERVINGS_IN_A_BOWL = 3;

interface Props {
  client: string;
  /** Everything that it has received. */
  inbox?: readonly Delivery[];
  /** The part of that which came over its present connection. A device that restarts forgets the rest. */
  remembered?: readonly Delivery[];
  /** Changes with each beat in which a message arrives, and so starts the reaction again. */
  arrival?: number;
}

const readingOf = (delivery?: Delivery): string | undefined =>
  delivery && delivery.payload.length <= LONGEST_READING ? delivery.payload : undefined;

/** People tap the drawing of a doorbell, so that presses the main button beside it, if there is one. */
const pressMainButton = ({ currentTarget }: TargetedMouseEvent<HTMLElement>): void =>
  currentTarget.closest('[data-client]')?.querySelector<HTMLElement>('[data-main]')?.click();

/** A client drawn as a thing. It only decorates: the words beside it say all that it shows. */
export function Device({ client, inbox = [], remembered = [], arrival }: Props): JSX.Element {
  const { icon: Icon, reaction } = lookOf(client);
  const last = remembered.at(-1);
  const isOn = (reaction === 'switches' || reaction === 'spins') && ON.test(last?.payload ?? '');
  const isOff = (reaction === 'switches' || reaction === 'spins') && /^off$/i.test(last?.payload ?? '');
  const reading = reaction === 'displays' && readingOf(last);
  const classes = ['device', reaction, isOn && 'on', arrival !== undefined && !isOff && 'reached'];
  return (
    <span class={classes.filter(Boolean).join(' ')} aria-hidden="true" onClick={pressMainButton}>
      {reading ? (
        <b
          key={arrival}
          style={`--letters:${Math.max(5, reading.length)}`}
          data-before={arrival === undefined ? undefined : readingOf(remembered.at(-2))}
        >
          <span>{reading}</span>
        </b>
      ) : (
        <Icon key={arrival} />
      )}
      {reaction === 'fills' && (
        <>
          <span class="bowl" style={`--level:${Math.min(1, inbox.length / SERVINGS_IN_A_BOWL).toFixed(2)}`} />
          {inbox.length > 0 && <small>{inbox.length}</small>}
        </>
      )}
    </span>
  );
}
