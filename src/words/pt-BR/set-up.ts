import type { Words } from '../index.ts';
import { games, list, players } from './format.ts';

const PERMISSIONS = { view: '**Ver canal**', send: '**Enviar mensagens**' };
const ROLES = { ping: 'cargo de aviso', champion: 'cargo de campeão' };

const toSend = (inThread: boolean): string =>
  inThread ? '**Enviar mensagens em tópicos**' : PERMISSIONS.send;

export const setUp: Words['setUp'] = {
  headlines: {
    begin: 'Escolha um canal para começar',
    report: 'Scorpion neste servidor',
    saved: 'Salvo.',
    retrying: 'Tentando de novo. Se falhar, eu aviso no seu próximo comando.',
  },
  parts: {
    channel: ({ value }) => `**Canal principal:** ${value}`,
    ping: ({ value }) => `**Cargo de aviso:** ${value}`,
    champion: ({ value }) => `**Cargo de campeão:** ${value}`,
    quiet: ({ value }) => `**Modo discreto:** ${value}`,
    language: ({ value }) => `**Idioma:** ${value}`,
  },
  on: 'ativado',
  off: 'desativado',
  does: {
    channel: ({ when }) => `Recebe um post por dia, às ${when} para você.`,
    ping: 'Quem pega o cargo é avisado desse post.',
    champion: 'Para quem liderou a semana passada.',
    quiet: 'Respondo em privado nos outros canais.',
    language: 'Para posts, desafios e mesas em grupo.',
  },
  needsChannel: 'Escolha um para usar horário, aviso ou modo discreto.',
  activity: (activity) => `Últimas duas semanas: ${players(activity.players)}, ${games(activity.games)}.`,
  choose: {
    channel: 'Escolha o canal principal',
    hour: 'Escolha o horário do post',
    ping: 'Escolha o cargo de aviso',
    champion: 'Escolha o cargo de campeão',
    language: 'Idioma',
  },
  postAt: ({ time, timeZone }) => `Postar às ${time} (${timeZone})`,
  turnQuiet: { on: 'Ativar modo discreto', off: 'Desativar modo discreto' },
  retry: 'Tentar de novo',
  aboutLanguage:
    'O post do dia, os desafios, os resultados compartilhados e as mesas em grupo usam este idioma. Cada pessoa continua jogando as próprias partidas no idioma dela.',
  serversLanguage: 'O mesmo do servidor',

  notAMember:
    'Não sou membro deste servidor, então não posso postar nem dar cargos aqui. Me adicione pelo meu link de convite (peça a quem hospeda o bot) e repita o comando.',
  cannotPost: ({ channel, missing }) =>
    `Não consigo postar em ${channel}. Libere ${list(missing.map((each) => PERMISSIONS[each]))} para mim lá.`,
  noFiles: ({ channel }) =>
    `O post do dia fica sem imagem até você liberar **Anexar arquivos** para mim em ${channel}.`,
  noHistory: ({ channel }) =>
    `Libere **Ver histórico de mensagens** para mim em ${channel}, ou uma falha pode me fazer postar duas vezes.`,
  roleUnchecked: ({ part }) =>
    `O Discord não me informou sobre o ${ROLES[part]}. Tente de novo daqui a pouco.`,
  roleFaults: {
    gone: ({ part, role }) => `O ${ROLES[part]} ${role} não existe mais. Escolha outro.`,
    everyone: ({ part, role }) =>
      `O ${ROLES[part]} ${role} já é de todo mundo. Crie um cargo sem permissões para isso.`,
    managed: ({ part, role }) =>
      `O ${ROLES[part]} ${role} pertence a um bot ou a uma integração, então ninguém pode recebê-lo. Crie um cargo sem permissões para isso.`,
    powers: ({ part, role }) =>
      `O ${ROLES[part]} ${role} tem permissões, que eu acabaria distribuindo. Remova-as ou crie um cargo sem permissões para isso.`,
    'too-high': ({ part, role }) =>
      `O ${ROLES[part]} ${role} não está abaixo do meu. Arraste o meu para cima dele em Configurações do servidor, Cargos.`,
    'cannot-manage': ({ part, role }) =>
      `Não posso dar o ${ROLES[part]} ${role}, pois não tenho **Gerenciar cargos**. Libere essa permissão no meu cargo.`,
    unmentionable: ({ part, role }) =>
      `O ${ROLES[part]} ${role} não notifica ninguém. Ative “Permitir que qualquer um @mencione este cargo” nas configurações dele.`,
  },

  forAdmins: '**Para os admins deste servidor:**',
  postTroubles: {
    'no-channel':
      'O canal principal foi excluído, então o post do dia parou. Escolha outro em `/scorpion-admin setup`.',
    'no-access':
      'Não consigo ver o canal principal, então o post do dia parou. Libere **Ver canal** para mim lá e toque em **Tentar de novo** em `/scorpion-admin setup`.',
    'no-permission':
      'Não posso escrever no canal principal, então o post do dia parou. Libere **Enviar mensagens** para mim lá e toque em **Tentar de novo** em `/scorpion-admin setup`.',
    'no-message':
      'Um post do dia foi excluído, então os resultados dele deixaram de ser atualizados. O do dia seguinte sai normalmente.',
    refused:
      'O Discord recusou um post do dia, talvez pelo AutoMod. Vou tentar o do dia seguinte normalmente.',
  },
  challengeTroubles: {
    card: ({ channel, inThread }) =>
      `Não consegui atualizar um desafio em ${channel}. Libere **Ver canal** e ${toSend(inThread)} para mim lá e toque em **Tentar de novo** em \`/scorpion-admin setup\`.`,
    podium: ({ channel, inThread }) =>
      `Não consegui postar o resultado de um desafio em ${channel}, então ele sai com o próximo comando lá. Libere **Ver canal** e ${toSend(inThread)} para mim e toque em **Tentar de novo** em \`/scorpion-admin setup\`.`,
    refused: ({ channel }) =>
      `O Discord recusou os resultados de um desafio em ${channel}, talvez pelo AutoMod. Eles continuam no botão **Classificação**.`,
    archived: ({ channel }) =>
      `O tópico ${channel} está arquivado ou trancado, então um desafio ficou desatualizado. Vou atualizá-lo quando ele reabrir.`,
    gone: 'O canal de um desafio foi excluído, então o resultado não foi postado.',
  },
  challenge: {
    hidden:
      'Não consigo ver este canal, então o post não será atualizado. Os resultados ficam no botão **Classificação**.',
    hiddenTournament:
      'Não consigo ver este canal, então o post não será atualizado. Depois do encerramento, o resultado sai com o próximo comando ou toque aqui.',
    noPodium: ({ inThread }) =>
      `Não posso escrever neste canal, então depois do encerramento o resultado vai esperar o próximo comando ou toque aqui. Um admin pode liberar ${toSend(inThread)} para mim.`,
  },
  roleTroubles: {
    'no-role': ({ part }) =>
      `O ${ROLES[part]} foi excluído, então essa função está desativada. Escolha outro em \`/scorpion-admin setup\`.`,
    'unsafe-role': ({ part }) =>
      `O ${ROLES[part]} ganhou permissões, então parei de distribuí-lo. Escolha um sem permissões em \`/scorpion-admin setup\`.`,
    'no-member': () =>
      'Quem venceu a semana passada saiu do servidor, então ninguém recebeu o cargo. Ele volta a mudar de mãos na segunda-feira.',
    'two-factor': ({ part }) =>
      `Não consegui dar o ${ROLES[part]}: este servidor exige autenticação de dois fatores, e a conta dona do bot precisa ativá-la.`,
    refused: ({ part }) =>
      `Não consegui dar ou tirar o ${ROLES[part]}. Libere **Gerenciar cargos** para mim, arraste meu cargo para cima dele e toque em **Tentar de novo** em \`/scorpion-admin setup\`.`,
  },
};
