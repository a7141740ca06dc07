import * as deliveries from './deliveries.ts';

export type { Delivery } from '../../store/outbox.ts';
export type { DeliveryResult, Notice, RoleChange } from './deliveries.ts';

export default deliveries;
