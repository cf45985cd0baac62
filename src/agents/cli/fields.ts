// Fields of a CLI's events. One that is missing or has changed its type must not void the event.
import { z } from 'zod';

export const text = z.string().catch('');
export const count = z.number().nonnegative().catch(0);
export const optionalText = z.string().optional().catch(undefined);
export const optionalNumber = z.number().nonnegative().optional().catch(undefined);
export const anything = z.unknown().optional();
