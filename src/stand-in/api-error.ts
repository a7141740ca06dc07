import type { z } from 'zod';

const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooLarge: [413, 40005, 'Request entity too large'],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidRole: [400, 50028, 'Invalid Role'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  threadLocked: [403, 160005, 'Thread is locked'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON'],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation",
  ],
  twoFactor: [403, 60003, 'Two factor is required for this operation'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

/** A request that Discord would refuse, with the status and code that it would give. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(kind: keyof typeof ERRORS, detail?: string) {
    const [status, code, text] = ERRORS[kind];
    super(detail ? `${text}: ${detail}` : text);
    this.status = status;
    this.code = code;
  }
}

export function validate<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new ApiError('invalidBody', problems.join('; '));
}

export const allDifferent = (values: unknown[]): boolean => new Set(values).size === values.length;
