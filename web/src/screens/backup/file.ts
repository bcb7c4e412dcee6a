import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { dayOf } from '../../lib/sharing';
import { fields } from '../../lib/storage';
import { FILE_MEGABYTES } from './limits';
import { DAMAGED, NEWER, Refusal } from './part';

const FORMAT = 'bunco-backup';
const VERSION = 1;

const NOT_A_BACKUP = new Refusal(
  'This is not a Bunco backup. Look for a file whose name starts with “bunco-backup”.',
);
const TOO_LARGE = new Refusal(
  `This file is too large to be a Bunco backup, which is at most ${FILE_MEGABYTES} MB.`,
);
const UNREADABLE = new Refusal(
  'This file could not be read. Download it to this device, then try again.',
);

type Contents = Record<string, unknown>;

/** Of the values alone, so that neither spacing nor the order of keys matters. */
function checksumOf(contents: unknown): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(contents, sorted))));
}

export function writeFile(contents: Contents): File {
  const now = Date.now();
  const head = { format: FORMAT, version: VERSION, saved_at: now };
  const json = JSON.stringify({ ...head, checksum: checksumOf(contents), contents });
  // Plain ASCII comes through any mail program or editor with its names whole.
  const ascii = json.replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // Android's share sheet refuses a .json file.
  return new File([ascii, '\n'], `bunco-backup-${dayOf(now)}.txt`, { type: 'text/plain' });
}

/** Unlike `file.text()`, this follows a byte order mark to UTF-16. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(UNREADABLE);
    reader.readAsText(file);
  });
}

export async function readFile(file: File): Promise<Contents> {
  if (file.size > FILE_MEGABYTES << 20) throw TOO_LARGE;
  const text = await textOf(file);
  let whole: Contents;
  try {
    whole = fields(JSON.parse(text));
  } catch {
    throw text.includes(`"${FORMAT}"`) ? DAMAGED : NOT_A_BACKUP;
  }
  const { format, version, checksum, contents } = whole;
  if (format !== FORMAT) throw NOT_A_BACKUP;
  if (typeof version === 'number' && version > VERSION) throw NEWER;
  if (version !== VERSION || !contents || checksum !== checksumOf(contents)) throw DAMAGED;
  return fields(contents);
}
