import type { Words } from '../index.ts';

export const transport: Words['transport'] = {
  oneMoment: 'Un instant…',
  unseen:
    'Personne d’autre ne voit ce message\u00a0: ici, Discord garde privées les réponses que je te fais. Un admin peut m’ajouter à ce serveur, ou t’accorder **Utiliser des applications externes** et **Envoyer des messages** dans ce salon. Sinon, réessaie dans un autre salon ou un groupe privé.',
  undelivered:
    'Ma réponse n’est peut-être pas parvenue à Discord, mais ton action est enregistrée. Appuie à nouveau, ou utilise `/scorpion resume`.',
  fault: 'Quelque chose a mal tourné de mon côté. Réessaie, ou utilise `/scorpion resume`.',
};
