import type { JSX } from 'preact';
import { Select, TextField, Tick } from './fields.tsx';

/** Whether a new name goes into all of a client's steps. It is unset until the reader says. */
export type Renaming = boolean | undefined;

interface Props {
  name: string;
  /** The client's name in the saved step, if this is its connect step. */
  former?: string;
  /** Whether the scenario has a client by this name already. */
  isTaken: boolean;
  everywhere: Renaming;
  onName(name: string): void;
  onEverywhere(everywhere: Renaming): void;
}

/** A client's name, and what becomes of its other steps when the name changes. */
export function ClientName({ name, former, isTaken, everywhere, onName, onEverywhere }: Props): JSX.Element {
  const isChanged = name !== former;
  return (
    <>
      <TextField label="Client identifier" value={name} onChange={(text = '') => onName(text)} />
      {isChanged && isTaken && (
        <p class="wb-caution" role="alert">
          Another client already has this identifier. A broker treats the two as one client: when one connects, the
          other loses its connection.
        </p>
      )}
      {former !== undefined && isChanged && !isTaken && (
        <Tick label="Rename it in every step" value={everywhere ?? true} onChange={(on) => onEverywhere(!!on)} />
      )}
      {former !== undefined && isChanged && isTaken && (
        <Select<Renaming>
          label="Where to use this identifier"
          value={everywhere}
          options={[
            [undefined, 'Choose…'],
            [true, 'In every step of this client'],
            [false, 'In this step only'],
          ]}
          onChange={onEverywhere}
        />
      )}
    </>
  );
}
