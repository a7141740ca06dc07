import type { Words } from '../index.ts';

export const help: Words['help'] = {
  rules: {
    tab: 'Regras',
    text: [
      '**Monte cada naipe do Rei ao Ás.** Com os quatro, você vence.',
      '- **Toda carta aberta** pode ir sobre a próxima maior do naipe, se esta for a última de outra coluna. As de cima vão junto.',
      '- Nada vai sobre um **Ás**.',
      '- Só **Rei** vai para coluna vazia.',
      '- Carta fechada abre ao ficar livre.',
      '- Use a **reserva** uma vez por partida: as colunas 1, 2 e 3 ganham uma carta cada.',
    ].join('\n'),
  },
  controls: {
    tab: 'Botões',
    text: [
      '- Cartas amarelas podem se mover. **9♠\ufe0e → 4** leva a carta à coluna 4, e o menu mostra a prévia.',
      '- **Concluir** e **jogadas seguras** nunca custam a vitória.',
      '- **Desfazer** é ilimitado. Em **Mais**, você recua, reinicia ou desiste.',
      '- **Dica** marca uma jogada que vence.',
      '- 🔒 indica que daqui não dá para vencer. Use **Voltar atrás**.',
      '- **Análise** mostra os momentos-chave de uma partida terminada.',
      '- A faixa cinza resume cartas já em ordem.',
      '`/scorpion resume` traz sua partida de volta, e `/scorpion settings` muda o visual.',
    ].join('\n'),
  },
  strategy: {
    tab: 'Táticas',
    text: [
      '- Carta encaixada no naipe não sai mais. Veja antes o que as de cima vão cobrir.',
      '- Cuidado com **bloqueios**: com o 7♣\ufe0e em cima, o 6♣\ufe0e fica preso até o sete sair.',
      '- Desfazer é grátis se não surgiu uma carta nova, a reserva ou um bloqueio.',
      '- Um Ás na ponta tranca a coluna.',
      '- Dê a coluna vazia ao Rei que liberar mais cartas.',
      '- Guarde a reserva até empacar, mas muitos jogos difíceis precisam dela antes.',
      '-# Só um em cada oito jogos tem solução. São esses que eu dou, a menos que você peça “Aleatório” ou um número.',
    ].join('\n'),
  },
  stars: {
    tab: 'Pontos',
    text: [
      '★★★ sem recuos, ★★☆ com um ou dois, ★☆☆ com mais. Com dica, ou em jogo já visto, nenhuma.',
      '**Recuo** é desfazer uma jogada que mostrou uma carta, a reserva ou um bloqueio.',
      'Meus jogos com solução são **ranqueados**. A cada dia, dão pontos o diário e o primeiro de cada dificuldade.',
      'Eles estão em `/scorpion today`, e seus resultados, em `/scorpion stats` e `/scorpion history`.',
      '-# Guardo seu ID do Discord, nomes, avatar, servidores, configurações, partidas, quebra-cabeças e desafios, e não consigo ler suas mensagens. `/scorpion forget` apaga seus dados.',
    ].join('\n'),
  },
};
