import { noteRoleOffered, settleRole } from './champions.ts';
import { noteSending, settleDelivery, takeDeliveries } from './deliveries.ts';
import { readDelivery } from './notices.ts';

export type { Delivery } from '../../store/outbox.ts';
export type { RoleChange } from './champions.ts';
export type { DeliveryResult, Failure } from './deliveries.ts';
export type { Notice, Reading } from './notices.ts';

export default { takeDeliveries, readDelivery, noteSending, settleDelivery, noteRoleOffered, settleRole };
