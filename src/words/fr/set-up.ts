import type { Words } from '../index.ts';
import { games, list, players } from './format.ts';

const PERMISSIONS = { view: '**Voir le salon**', send: '**Envoyer des messages**' };

const toSend = (inThread: boolean): string =>
  inThread ? '**Envoyer des messages dans les fils**' : PERMISSIONS.send;

export const setUp: Words['setUp'] = {
  headlines: {
    begin: 'Choisis un salon pour commencer',
    report: 'Scorpion sur ce serveur',
    saved: 'Enregistré.',
    retrying: 'Je réessaie. En cas d’échec, tu le sauras à ta prochaine commande.',
  },
  parts: {
    channel: ({ value }) => `**Salon de jeu\u00a0:** ${value}`,
    ping: ({ value }) => `**Rôle de ping\u00a0:** ${value}`,
    champion: ({ value }) => `**Rôle de champion\u00a0:** ${value}`,
    quiet: ({ value }) => `**Mode discret\u00a0:** ${value}`,
    language: ({ value }) => `**Langue\u00a0:** ${value}`,
  },
  on: 'activé',
  off: 'désactivé',
  does: {
    channel: ({ when }) => `Reçoit un message par jour, à ${when} chez toi.`,
    ping: 'On le prend pour être averti de ce message.',
    champion: 'Pour qui a gagné la semaine aux points.',
    quiet: 'Je réponds en privé dans les autres salons.',
    language: 'Pour les messages, défis et plateaux communs.',
  },
  needsChannel: 'Il en faut un pour l’heure, le ping et le mode discret.',
  activity: (activity) =>
    `Deux dernières semaines\u00a0: ${players(activity.players)}, ${games(activity.games)}.`,
  choose: {
    channel: 'Choisis un salon de jeu',
    hour: 'Choisis l’heure du message',
    ping: 'Choisis un rôle de ping',
    champion: 'Choisis un rôle de champion',
    language: 'Langue',
  },
  postAt: ({ time, timeZone }) => `Publier à ${time} (${timeZone})`,
  turnQuiet: { on: 'Activer le mode discret', off: 'Couper le mode discret' },
  retry: 'Réessayer',
  aboutLanguage:
    'Le message du jour, les défis, les partages et les plateaux communs utilisent cette langue. Chaque personne garde la sienne pour ses propres parties.',
  serversLanguage: 'Celle du serveur',

  notAMember:
    'Je ne suis pas membre de ce serveur\u00a0: je ne peux ni y publier ni y attribuer de rôles. Ajoute-moi avec mon lien d’invitation, à demander à la personne qui héberge le bot, puis relance cette commande.',
  cannotPost: ({ channel, missing }) =>
    `Je ne peux pas publier dans ${channel}. Accorde-moi ${list(missing.map((each) => PERMISSIONS[each]))} dans ce salon.`,
  noFiles: ({ channel }) =>
    `Le message du jour n’aura pas d’image tant que tu ne m’auras pas accordé **Joindre des fichiers** dans ${channel}.`,
  noHistory: ({ channel }) =>
    `Accorde-moi **Voir les anciens messages** dans ${channel}, sinon un plantage pourrait me faire publier en double.`,
  roleUnchecked: ({ part }) =>
    `Discord ne m’a pas renseigné sur le rôle de ${part}. Réessaie dans un instant.`,
  roleFaults: {
    gone: ({ part, role }) => `Le rôle de ${part} ${role} n’existe plus. Choisis-en un autre.`,
    everyone: ({ part, role }) =>
      `Tout le monde a déjà le rôle de ${part} ${role}. Crée un rôle dédié, sans permissions.`,
    managed: ({ part, role }) =>
      `Le rôle de ${part} ${role} appartient à un bot ou à une intégration, et ne peut être attribué à personne. Crée un rôle dédié, sans permissions.`,
    powers: ({ part, role }) =>
      `Le rôle de ${part} ${role} a des permissions, que je distribuerais avec lui. Retire-les, ou crée un rôle dédié, sans permissions.`,
    'too-high': ({ part, role }) =>
      `Le rôle de ${part} ${role} n’est pas en dessous du mien. Fais glisser le mien au-dessus dans Paramètres du serveur, Rôles.`,
    'cannot-manage': ({ part, role }) =>
      `Je ne peux pas attribuer le rôle de ${part} ${role} sans la permission **Gérer les rôles**. Accorde-la à mon rôle.`,
    unmentionable: ({ part, role }) =>
      `Le rôle de ${part} ${role} ne notifie personne. Active «\u00a0Permettre à tout le monde de @mentionner ce rôle\u00a0» dans ses paramètres.`,
  },

  forAdmins: '**Pour les admins de ce serveur\u00a0:**',
  postTroubles: {
    'no-channel':
      'Le salon de jeu a été supprimé\u00a0: le message du jour ne paraît plus. Choisis-en un autre dans `/scorpion-admin setup`.',
    'no-access':
      'Je ne vois pas le salon de jeu\u00a0: le message du jour ne paraît plus. Accorde-moi **Voir le salon** là-bas, puis appuie sur **Réessayer** dans `/scorpion-admin setup`.',
    'no-permission':
      'Je n’ai pas le droit d’écrire dans le salon de jeu\u00a0: le message du jour ne paraît plus. Accorde-moi **Envoyer des messages** là-bas, puis appuie sur **Réessayer** dans `/scorpion-admin setup`.',
    'no-message':
      'Un message du jour a été supprimé\u00a0: ses résultats n’ont plus été mis à jour. Celui du lendemain paraît comme d’habitude.',
    refused:
      'Discord a refusé un message du jour, peut-être à cause d’AutoMod. Je tente celui du lendemain comme d’habitude.',
  },
  challengeTroubles: {
    card: ({ channel, inThread }) =>
      `Je n’ai pas pu mettre à jour un défi dans ${channel}. Accorde-moi **Voir le salon** et ${toSend(inThread)} là-bas, puis appuie sur **Réessayer** dans \`/scorpion-admin setup\`.`,
    podium: ({ channel, inThread }) =>
      `Je n’ai pas pu publier le résultat d’un défi dans ${channel}\u00a0: il attend la prochaine commande là-bas. Accorde-moi **Voir le salon** et ${toSend(inThread)}, puis appuie sur **Réessayer** dans \`/scorpion-admin setup\`.`,
    refused: ({ channel }) =>
      `Discord a refusé les résultats d’un défi dans ${channel}, peut-être à cause d’AutoMod. Son bouton **Résultats** les affiche toujours.`,
    archived: ({ channel }) =>
      `Le fil ${channel} est archivé ou verrouillé, donc un défi n’y est plus à jour. Je le mettrai à jour dès sa réouverture.`,
    gone: 'Le salon d’un défi a été supprimé\u00a0: son résultat n’a pas été publié.',
  },
  challenge: {
    hidden:
      'Je ne vois pas ce salon\u00a0: ce message ne sera pas mis à jour. Son bouton **Résultats** permet de suivre le défi.',
    hiddenTournament:
      'Je ne vois pas ce salon\u00a0: ce message ne sera pas mis à jour. Après la clôture, le résultat viendra à la prochaine commande ou au prochain appui ici.',
    noPodium: ({ inThread }) =>
      `Je n’ai pas le droit d’écrire dans ce salon\u00a0: après la clôture, le résultat attendra la prochaine commande ou le prochain appui ici. Un admin peut m’accorder ${toSend(inThread)}.`,
  },
  roleTroubles: {
    'no-role': ({ part }) =>
      `Le rôle de ${part} a été supprimé\u00a0: cette fonction est désactivée. Choisis-en un autre dans \`/scorpion-admin setup\`.`,
    'unsafe-role': ({ part }) =>
      `Le rôle de ${part} a reçu des permissions\u00a0: j’ai cessé de l’attribuer. Choisis-en un sans permissions dans \`/scorpion-admin setup\`.`,
    'no-member': () =>
      'La personne en tête la semaine dernière a quitté le serveur\u00a0: le rôle n’a pas été attribué. Il sera remis en jeu lundi.',
    'two-factor': ({ part }) =>
      `Je n’ai pas pu attribuer le rôle de ${part}\u00a0: ce serveur exige l’authentification à deux facteurs, que le propriétaire du bot doit activer.`,
    refused: ({ part }) =>
      `Je n’ai pas pu attribuer ou retirer le rôle de ${part}. Accorde-moi **Gérer les rôles** et fais glisser mon rôle au-dessus, puis appuie sur **Réessayer** dans \`/scorpion-admin setup\`.`,
  },
};
