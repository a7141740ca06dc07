import type { Words } from '../index.ts';

export const transport: Words['transport'] = {
  oneMoment: 'Einen Moment …',
  unseen:
    'Nur du siehst das: Discord hält meine Antworten an dich hier privat. Ein Admin kann mich zum Server hinzufügen oder dir in diesem Kanal **Externe Apps verwenden** und **Nachrichten senden** erlauben. Oder versuch es in einem anderen Kanal oder einem Gruppenchat.',
  undelivered:
    'Meine Antwort kam vielleicht nicht bei Discord an, aber deine Aktion ist gespeichert. Tippe noch mal oder nutze `/scorpion resume`.',
  fault: 'Bei mir ist etwas schiefgegangen. Versuch es noch mal oder nutze `/scorpion resume`.',
};
