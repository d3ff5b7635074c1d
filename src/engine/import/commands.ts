import { beforeJson, opensJson } from './wording.ts';

const CLIENT_COMMAND = /(?:^|[\s/\\])(?:mosquitto_(?:sub|pub|rr)(?:\.exe)?|mqttx? (?:sub|pub|conn)) +[-\\]/;
const SECRET = /(?:^|\s)(?:-P|--pw\b|--password\b)|\b(?:mqtts?|wss?|tcp|ssl):\/\/[^\s/@]{1,500}@/;
const SUBSCRIBER = /mosquitto_sub|mqttx? sub/;
const TOPIC_OPTION = /(?:^|\s)(?:-t|--topic) +(?:'([^']{1,65535})'|"([^"]{1,65535})"|([^\s'"]+))/g;
const TEMPLATE_OPTION = /\s-F +(?:'([^']{1,500})'|"([^"]{1,500})"|([^\s'"]+))/;
const REMARK =
  /^(?:\^C.*|Timed out|Connected with result code \w+|(?:Connection [Ee]rror|Error|Warning): .*|All subscription requests were denied\.|Use 'mosquitto_\w+ --help' .*|[\w.-]+@[\w.-]+:\S* ?[$#] ?|PS [A-Z]:\\[^>]*> ?|```\w*)$/;

/** As an `.env` file or a note gives it. After a space alone, only a slash would make the line look like a name. */
const PASSWORD_LINE =
  /^\s*(?:export )?(?:[\w.-]{1,60}[_.-])?(?:pass(?:word|wd)?|pwd|secret|token|api_?key)(?: ?[:=] ?| (?=\S*\/))\S+\s*$/i;
/** Such as `secret garden/temp` or `bus-pass:1/#`. */
const NAME_WITH_SUCH_A_WORD = /^(?!.*(?:passw|pwd|key))[a-z-]+[ :=]\S*\/(?:[+#]|[a-z]{3,})\s*$/;

const isRemark = (line: string): boolean =>
  REMARK.test(line) || (PASSWORD_LINE.test(line) && !NAME_WITH_SUCH_A_WORD.test(line));

/** Whether text holds a client's command line, or any part of one that gives a password. */
export const holdsCommand = (text: string): boolean => CLIENT_COMMAND.test(text) || SECRET.test(text);

/** A message whose JSON payload quotes a command is still a message. */
const isCommand = (line: string): boolean => !opensJson(line) && holdsCommand(beforeJson(line));

/** The filters of a subscribing command, as they were typed: nothing is expanded as a shell would expand it. */
export function commandFilters(command: string): string[] {
  if (!SUBSCRIBER.test(command)) return [];
  return Array.from(command.matchAll(TOPIC_OPTION), ([, single, double, bare]) => single ?? double ?? bare ?? '');
}

/** The `-F` template of a command. */
export function templateOf(command: string): string | undefined {
  const [, single, double, bare] = TEMPLATE_OPTION.exec(command) ?? [];
  return single ?? double ?? bare;
}

export const asksForVerbose = (command: string): boolean =>
  /mosquitto_sub/.test(command) && / (?:-v|--verbose)\b/.test(command) && !/ -[Fd]\b/.test(command);

export const printsOnlyPayloads = (command: string): boolean =>
  /mosquitto_(?:sub|rr)/.test(command) &&
  !/ (?:-d|--debug)\b/.test(command) &&
  !/%[-\d.]*[tjJ]| (?:-v|--verbose)\b/.test(templateOf(command) ?? command);

/** Whether a line is no output of a subscription: a command, a prompt, or a remark by the shell or a client. */
export const isAside = (line: string): boolean => isRemark(line) || isCommand(line);

export interface Command {
  line: number;
  text: string;
}

/** Separates the commands, each joined with its continuation lines, from the rest. The places of asides are left empty. */
export function takeCommands(lines: readonly string[]): { commands: Command[]; rest: string[] } {
  const commands: Command[] = [];
  let open: Command | undefined;
  const rest = lines.map((text, index) => {
    if (!open && !isCommand(text)) return isRemark(text) ? '' : text;
    if (open) open.text += ` ${text}`;
    else commands.push({ line: index + 1, text });
    open = text.endsWith('\\') ? commands.at(-1) : undefined;
    return '';
  });
  return { commands, rest };
}

/** The filters in pasted text: one to a line, or the `-t` options of a command. */
export function readFilters(text: string): string[] {
  const { commands, rest } = takeCommands(text.replace(/^\uFEFF/, '').split(/\r?\n|\r/));
  return [...commands.flatMap(({ text }) => commandFilters(text)), ...rest.filter((line) => line !== '')];
}
