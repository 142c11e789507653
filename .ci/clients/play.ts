// Plays a game through the generated TypeScript client, with no rules code, and prints what it saw.
// Usage: play URL VARIANT [MOVE...]. When the moves given run out, each side plays its first legal move.

import * as kp from "./client";

const [basePath, variant, ...script] = process.argv.slice(2);

async function guest(name: string): Promise<kp.Configuration> {
  const { token } = await new kp.PlayersApi(new kp.Configuration({ basePath })).createPlayer({ newPlayer: { name } });
  return new kp.Configuration({ basePath, accessToken: token });
}

async function problemOf(request: Promise<unknown>): Promise<kp.Problem> {
  try {
    await request;
  } catch (error) {
    if (error instanceof kp.ResponseError) return kp.ProblemFromJSON(await error.response.json());
    throw error;
  }
  throw new Error("The request was not refused.");
}

async function main(): Promise<void> {
  const [white, black] = [await guest("Ola"), await guest("Тарас")];
  const offered = await new kp.RulesApi(white).listVariants();
  const timeControl = { kind: kp.TimeControlKind.Bank, seconds: 86400, increment: 3600, cap: null };
  let game = await new kp.GamesApi(white).createGame({
    newGame: { variant, color: kp.SideChoice.White, timeControl },
    idempotencyKey: crypto.randomUUID(),
  });
  game = await new kp.GamesApi(black).acceptInvite({ code: game.invite!.code });
  const gameId = game.id;

  const problem = await problemOf(new kp.PlayApi(white).playMove({ gameId, moveInput: { move: "a1-a8" } }));

  await new kp.PlayApi(white).offerDraw({ gameId });
  while (game.status === kp.GameStatus.Active) {
    const moveInput = { move: script.shift() ?? game.legalMoves[0], turnId: game.turnId };
    game = await new kp.PlayApi(game.turn === kp.Side.White ? white : black).playMove({ gameId, moveInput });
  }

  const [synced] = (await new kp.SyncApi(black).sync()).games;
  const record = await new kp.RecordsApi(white).getRecord({ gameId });
  const seen = {
    id: gameId,
    token: await white.accessToken!(),
    variants: offered.results.map((each) => each.key),
    variant: synced.variant,
    termination: synced.termination,
    winner: synced.winner,
    board: synced.board,
    moves: (await new kp.PlayApi(black).listMoves({ gameId })).results.map((move) => move.notation),
    timeline: (await new kp.GamesApi(black).listTimeline({ gameId })).results.map((event) => event.kind),
    imported_fen: (await new kp.RecordsApi(black).importGames({ body: record })).games[0].fen,
    problem: { code: problem.code, legal_moves: problem.legalMoves },
    known: [kp.VariantKey, kp.Termination, kp.ErrorCode].flatMap((values) => Object.values<string>(values)),
  };
  console.log(JSON.stringify(seen));
}

main();
