export type { Delivery } from '../../store/outbox.ts';
export type { RoleChange } from '../server/champions.ts';
export { noteRoleOffered, recordRole } from '../server/champions.ts';
export type { DeliveryReading, DeliveryResult, Setback, TrackedPost } from './deliveries.ts';
export { noteSending, readDelivery, recordDelivery, takeDeliveries } from './deliveries.ts';
export type { NoticeOf, PostName } from './post-kinds.ts';
