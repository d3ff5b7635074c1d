import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readTarget, type TargetFields } from '../../engine/export/read-target.ts';
import { LOCALHOST, PASSWORD_VARIABLE, type Target, TLS_PORT, targetFlags } from '../../engine/export/target.ts';
import { storeBroker, storedBroker } from './stored.ts';

function storedFields(): TargetFields {
  const { host = '', port = LOCALHOST.port, user = '' } = storedBroker() ?? {};
  return { host, port: port === LOCALHOST.port ? '' : String(port), user };
}

function BrokerDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [fields, setFields] = useState(storedFields);
  const [isRefused, setRefused] = useState(false);
  const [isUnstored, setUnstored] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const reading = readTarget(fields);
  const fault = isRefused && 'problem' in reading ? reading : undefined;
  const target = 'target' in reading ? reading.target : undefined;

  function store(chosen?: Target): void {
    if (storeBroker(chosen)) dialog.current?.close();
    else setUnstored(true);
  }
  function submit(event: Event): void {
    event.preventDefault();
    setRefused(!target);
    if ('problem' in reading) dialog.current?.querySelector<HTMLElement>(`[name=${reading.field}]`)?.focus();
    else store(Object.values(fields).some((text) => text.trim()) ? target : undefined);
  }
  const field = (name: keyof Target, label: string, placeholder: string): JSX.Element => (
    <label>
      <span class="label">{label}</span>
      <input
        class="field mono"
        name={name}
        value={fields[name]}
        placeholder={placeholder}
        inputMode={name === 'port' ? 'numeric' : undefined}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={fault?.field === name}
        onInput={({ currentTarget: { value } }) => setFields((now) => ({ ...now, [name]: value }))}
      />
    </label>
  );

  return (
    <dialog ref={dialog} class="small-dialog broker-dialog" aria-labelledby="broker-dialog-title" onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id="broker-dialog-title">Set your broker</h2>
        <p>
          Every command and script on this site will use this broker. Some of them publish or delete messages. The
          setting is saved only in this browser.
        </p>
        <div class="broker-address">
          {field('host', 'Host', LOCALHOST.host)}
          {field('port', 'Port', String((target ?? LOCALHOST).port))}
        </div>
        {field('user', 'Username', 'None')}
        {fault && (
          <p class="load-failure" role="alert">
            {fault.problem}
          </p>
        )}
        {target && (
          <p>
            Each command will include these options.{target.port === TLS_PORT && ' On this port, it will use TLS.'}
            <code>{targetFlags(target)}</code>
          </p>
        )}
        {target?.user && (
          <p>
            This site never asks for your password. Run this in each terminal, and then type the password there.
            <code>
              read -rs {PASSWORD_VARIABLE}; export {PASSWORD_VARIABLE}
            </code>
          </p>
        )}
        {isUnstored && (
          <p class="load-failure" role="alert">
            This browser’s storage is blocked or full, so only this page will use your broker.
          </p>
        )}
        <div class="row">
          <button type="submit" class="button primary">
            Save
          </button>
          <button type="button" class="button quiet" onClick={() => dialog.current?.close()}>
            {isUnstored ? 'Close' : 'Cancel'}
          </button>
          {storedBroker() && (
            <button type="button" class="button quiet" onClick={() => store()}>
              Forget this broker
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

const holder = globalThis.document?.createElement('div');

export function openBrokerDialog(): void {
  if (!holder.isConnected) document.body.append(holder);
  render(<BrokerDialog onClose={() => render(null, holder)} />, holder);
}
