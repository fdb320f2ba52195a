<?php
/** Ranks the players of a day, a week or a season, for the board and for the dashboard alike. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const DAYS_COUNTED_IN_WEEK = 5;

/**
 * The scores that count, as s, with their players, as p. The join with days leaves out scores that
 * version 1 took on other cards than the day's.
 */
const COUNTED_SCORES = '{player_scores} s
	JOIN {days} d ON d.series_id = s.series_id AND d.day = s.day AND d.deal = s.deal AND d.rule = s.rule AND s.is_removed = 0
	JOIN {players} p ON p.id = s.player_id AND p.is_banned = 0';

/** @return array{array<int, int>, int} The place that goes with each score on a day, by its strokes, and how many scores it has. */
function places_on( string $series_id, string $date ): array {
	$places = array();
	$count  = 0;
	foreach ( select_rows( 'SELECT s.strokes, COUNT(*) AS players FROM ' . COUNTED_SCORES . ' WHERE s.series_id = %s AND s.day = %s GROUP BY s.strokes ORDER BY s.strokes', $series_id, $date ) as $row ) {
		$places[ $row->strokes ] = $count + 1;
		$count                  += (int) $row->players;
	}
	return array( $places, $count );
}

/**
 * @param array<int, int> $places    From places_on().
 * @param string          $clauses   Further conditions, an order and a limit.
 * @param mixed           ...$values
 * @return object[] Each has player_id, user_id, name, place, strokes and replay.
 */
function standings_on( Series $series, string $date, array $places, string $clauses = 'ORDER BY s.strokes, s.id', ...$values ): array {
	$rows = select_rows( 'SELECT s.player_id, p.user_id, p.name, s.strokes, s.replay FROM ' . COUNTED_SCORES . " WHERE s.series_id = %s AND s.day = %s $clauses", $series->id, $date, ...$values );
	foreach ( $rows as $row ) {
		$row->strokes = (int) $row->strokes;
		$row->place   = $places[ $row->strokes ] ?? null;
	}
	// A score may have come in since the places were read.
	return array_values( array_filter( $rows, fn( object $row ): bool => null !== $row->place ) );
}

/** @return object[] Best first, as best_days() gives them. */
function week_standings( Series $series, string $monday ): array {
	return best_days( $series, $monday, add_days( $monday, 6 ), DAYS_COUNTED_IN_WEEK, false );
}

/**
 * More days rank first, and then fewer strokes. Equals share a place, in the order of their first post.
 *
 * @return object[] Each has player_id, user_id, name, place, days and strokes.
 */
function best_days( Series $series, string $from, string $to, int $counted, bool $has_countback ): array {
	$players = players_between( $series, max( $from, $series->first_date() ?? $from ), min( $to, $series->today() ) );
	foreach ( $players as $player ) {
		$strokes = $player->strokes_by_day;
		sort( $strokes );
		$player->days    = min( $counted, count( $strokes ) );
		$player->strokes = array_sum( array_slice( $strokes, 0, $counted ) );
	}
	$compare = fn( object $a, object $b ): int => $b->days <=> $a->days ?: $a->strokes <=> $b->strokes ?: ( $has_countback ? count_back( $a->strokes_by_day, $b->strokes_by_day ) : 0 );
	usort( $players, fn( object $a, object $b ): int => $compare( $a, $b ) ?: $a->first_post <=> $b->first_post );
	foreach ( $players as $at => $player ) {
		$player->place = $at && ! $compare( $players[ $at - 1 ], $player ) ? $players[ $at - 1 ]->place : $at + 1;
	}
	return $players;
}

/** @return object[] Everyone with a score that counts, with their strokes_by_day and the id of their first_post. */
function players_between( Series $series, string $from, string $to ): array {
	$players = array();
	// A week at a time, since the rows of a long season might not fit in memory.
	for ( ; $from <= $to; $from = add_days( $from, 7 ) ) {
		$scores = select_rows( 'SELECT s.id, s.day, s.strokes, s.player_id, p.user_id, p.name FROM ' . COUNTED_SCORES . ' WHERE s.series_id = %s AND s.day BETWEEN %s AND %s', $series->id, $from, min( $to, add_days( $from, 6 ) ) );
		foreach ( $scores as $score ) {
			$players[ $score->player_id ] ??= (object) array(
				'player_id'  => $score->player_id,
				'user_id'    => $score->user_id,
				'name'       => $score->name,
				'first_post' => PHP_INT_MAX,
			);

			$player                                = $players[ $score->player_id ];
			$player->first_post                    = min( $player->first_post, (int) $score->id );
			$player->strokes_by_day[ $score->day ] = (int) $score->strokes;
		}
	}
	return array_values( $players );
}

/** Parts two players by the last day on which they differ. Any score beats a missed day. */
function count_back( array $ones, array $others ): int {
	$differing = array_diff_assoc( $ones, $others ) + array_diff_assoc( $others, $ones );
	$day       = $differing ? max( array_keys( $differing ) ) : '';
	return ( $ones[ $day ] ?? INF ) <=> ( $others[ $day ] ?? INF );
}
