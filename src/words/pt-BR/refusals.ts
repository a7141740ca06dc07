import type { Words } from '../index.ts';
import { list, moves } from './format.ts';

export const refusals: Words['refusals'] = {
  because: {
    'not-your-game': 'Essa partida é de outra pessoa, e os botões são só dela. Quer começar a sua?',
    'not-your-review': 'Só quem jogou pode analisar esta partida.',
    'not-your-share': 'Só quem jogou pode compartilhar este resultado.',
    'no-such-game': 'Essa partida não está mais guardada. Quem jogou pode ter apagado seus dados.',
    'illegal-move': 'Isso não é possível nesta posição, então nada mudou.',
    'game-still-open': 'Isso só depois de a partida acabar, por vitória ou desistência.',
    'nobody-finished':
      'Ninguém aqui terminou esse diário, então não há partida para analisar. Em `/scorpion history` você joga os diários que deixou passar.',
    'daily-sealed': ({ when }) =>
      `O número deste diário e as partidas dos outros ficam em segredo até ele fechar, às ${when}.`,
    'tournament-sealed': ({ when }) =>
      `Este jogo está em um desafio até ${when}. Depois você pode analisá-lo, repeti-lo ou usá-lo em outro desafio.`,
    'dealt-still-open':
      'Termine esta partida primeiro, pois um desafio mostraria o número secreto do jogo. Ou use `/scorpion challenge` para postar um agora, com um jogo novo.',
    'deal-still-open':
      'Você tem uma partida em andamento neste jogo, e a análise entregaria as cartas. Termine-a primeiro: `/scorpion resume` a traz de volta.',
    'shuffle-still-open':
      'Termine sua partida neste jogo primeiro, pois isso revelaria se ele tem solução. Ou use `/scorpion challenge` para postar um desafio agora, com um jogo novo.',
    'no-such-challenge': 'Esse desafio não está mais guardado. Poste outro com `/scorpion challenge`.',
    'not-your-challenge': 'Esse desafio é entre outras duas pessoas. Poste o seu com `/scorpion challenge`.',
    'challenge-self':
      'Não dá para se desafiar. Escolha outra pessoa ou deixe `friend` em branco para desafiar todo mundo aqui.',
    'challenge-bot':
      'Bots não jogam. Escolha uma pessoa ou deixe `friend` em branco para desafiar todo mundo aqui.',
    'challenge-closed': 'Esse desafio já terminou.',
    'no-rematch': 'A revanche precisa das duas pessoas desse desafio. Poste outro com `/scorpion challenge`.',
    'not-in-charge': ({ when }) =>
      `Só um admin ou quem começou esta mesa pode encerrar ou reiniciar. Se ninguém jogar até ${when}, qualquer pessoa pode.`,
    'too-far-back': ({ count }) =>
      `Dá para desfazer jogadas dos outros até ${moves(count)} antes do ponto mais avançado da mesa. Quem a abriu ou um admin pode voltar mais.`,
    'give-way': 'Outra pessoa está tentando jogar, então seu toque não valeu. Espere alguns segundos.',
    barred: 'Um admin removeu você do jogo neste servidor, então você não pode jogar nas mesas em grupo.',
    'own-game':
      'Você tem uma partida sua em andamento neste jogo. Termine-a primeiro, pois esta mesa entregaria as cartas.',
    'being-played':
      'Alguém aqui ainda está disputando este jogo num desafio, e uma mesa em grupo entregaria as cartas.',
    'no-way-back': 'Pelas cartas já vistas, este jogo provavelmente não tinha solução desde o início.',
    'leaderboard-in-dm':
      'Rankings só existem em servidores: use `/scorpion leaderboard` em um. `/scorpion stats` mostra suas estatísticas em qualquer lugar.',
    'others-stats-in-dm': 'Só dá para ver as estatísticas de outra pessoa em um servidor onde ela joga.',
    'no-earlier-season': 'Este servidor não teve essa temporada anterior.',
    'not-admin': 'Para isso é preciso ter a permissão Gerenciar servidor aqui.',
    'not-role-manager':
      'Para definir um cargo é preciso ter a permissão Gerenciar cargos, pois eu o daria em seu nome. Nada mudou.',
    'same-role':
      'Qualquer pessoa pode pegar o cargo de aviso, então o de campeão tem que ser outro. Nada mudou.',
    'season-changed':
      'A temporada mudou depois dessa pergunta, então nada foi feito. Use `/scorpion-admin season` de novo.',
    'no-such-win': 'Essa não é uma vitória ranqueada deste servidor, ou quem jogou apagou seus dados.',
    erased: 'Você apagou seus dados enquanto esse pedido esperava, então eu o descartei.',
    'too-fast':
      'Foram pedidos demais em um minuto, então este foi ignorado. Tente de novo daqui a um minuto.',
    'solver-busy':
      'Estou com muita coisa para calcular agora, então nada mudou. Tente de novo daqui a pouco.',
    'not-saved':
      'Não deu para salvar, pois o banco de dados do bot está ocupado ou cheio. Nada mudou. Tente de novo e, se continuar assim, avise quem hospeda o bot.',
    damaged:
      'O banco de dados do bot está corrompido, então não deu para fazer isso, e algumas partidas podem ter sumido. Por favor, avise quem hospeda o bot.',
  },
  startOwn: 'Começar a minha',
  ignored: ({ options }) => `Não usei ${list(options)}, porque o resto do seu comando já decide isso.`,
  unknownControl:
    'Esse botão ou menu não funciona mais. Use `/scorpion resume` para voltar a uma partida em andamento, ou `/scorpion history` para analisar uma terminada.',
};
