import type { DailyReport } from '../../play/index.ts';
import type { Words } from '../../words/index.ts';
import { dailyButton, dayPageRows } from '../message/buttons.ts';
import { buttonId } from '../message/custom-id.ts';
import { button, buttonRows, type Post } from '../message/post.ts';
import { namedResult, reviewMenu, standingsLines } from '../message/results.ts';
import { standingsRows, winnerText, withResults } from '../message/results-picture.ts';
import { dotted, lines, smallPrint, timestamp } from '../message/text.ts';

export function dailyStandingsPost(words: Words, report: DailyReport): Post {
  const said = words.daily;
  const { day, game, streak, server } = report;
  const ended = game?.status === 'open' ? undefined : game;
  const canJoin = !!server?.isElsewhere && day === report.today;
  const title = words.common.titles.daily({ day });
  const news = lines(
    server && winnerText(words, server.standings, report.isClosed),
    ended && !server?.standings.own && words.results.yours({ result: namedResult(ended) }),
    server?.isElsewhere && (canJoin ? said.notHereYet({ button: said.joinHere }) : said.playedElsewhere),
    server?.removed && said.removed,
    server?.voided && said.voided,
    ended?.advantage === 'erased' && said.erased,
    smallPrint(
      dotted(said.ownStreak({ count: streak }), server && said.serversStreak({ count: server.streak })),
    ),
    smallPrint(words.board.asides.nextDaily({ when: timestamp(report.nextAt, 't') })),
  );
  const list = lines(
    ended && server?.standings.own && words.results.yours({ result: namedResult(ended) }),
    server ? standingsLines(words, server.standings) : said.inDm,
  );
  const rows = server ? standingsRows(words, server.standings) : [];
  const caption = said.post.played({ count: server?.standings.played ?? 0 });
  return {
    ...(rows.length > 0
      ? withResults(words, news, lines(`### ${title}`, list), rows, { title, caption })
      : { content: lines(`### ${title}`, news, list) }),
    rows: [
      ...(server && report.isClosed ? reviewMenu(words, server.standings) : []),
      ...dayPageRows(words, 'dailyPage', report, server?.standings),
      ...buttonRows(
        ended && button(words.common.share, buttonId('share', ended), 'good'),
        ended && button(words.common.review, buttonId('review', ended)),
        canJoin ? dailyButton(words, said.joinHere) : !(day === report.today && ended) && dailyButton(words),
      ),
    ],
    private: true,
  };
}
