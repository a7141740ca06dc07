import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { ApiError } from './api-error.ts';

export const MAX_FILE_BYTES = 10 * 2 ** 20;
const MAX_REQUEST_BYTES = 25 * 2 ** 20;

export interface Upload {
  /** The n of `files[n]`. */
  id: string;
  filename: string;
  data: Buffer;
}

export interface RequestBody {
  json: unknown;
  uploads: Upload[];
}

export async function readBody(request: IncomingMessage): Promise<RequestBody> {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  });
  await finished(request);
  if (size > MAX_REQUEST_BYTES) throw new ApiError('tooLarge');
  const bytes = Buffer.concat(chunks);
  const boundary = request.headers['content-type']?.match(/^multipart\/form-data;.*boundary="?([^";]+)/)?.[1];
  if (boundary) return parseMultipart(bytes, boundary);
  return { json: size > 0 ? parseJson(bytes) : {}, uploads: [] };
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new ApiError('invalidJson');
  }
}

/** Slices the parts in place: under load, `Response.formData()` would take the CPU from the bot. */
function parseMultipart(bytes: Buffer, boundary: string): RequestBody {
  const body: RequestBody = { json: {}, uploads: [] };
  const delimiter = `\r\n--${boundary}`;
  let start = 0;
  for (let end = bytes.indexOf(delimiter); end >= 0; end = bytes.indexOf(delimiter, start)) {
    const part = bytes.subarray(start, end);
    start = end + delimiter.length;
    const blankLine = part.indexOf('\r\n\r\n');
    const headers = part.toString('utf8', 0, blankLine);
    const data = part.subarray(blankLine + 4);
    const [, id, filename] = headers.match(/ name="files\[(\d+)\]"; filename="([^"]+)"/) ?? [];
    if (id && filename) {
      if (data.length > MAX_FILE_BYTES) throw new ApiError('tooLarge');
      body.uploads.push({ id, filename, data });
    } else if (headers.includes(' name="payload_json"')) body.json = parseJson(data);
    else throw new ApiError('invalidBody', 'A part is neither payload_json nor files[n]');
  }
  return body;
}
