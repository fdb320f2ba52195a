<?php
/** Answers GET scores: the club itself, or the table of a day, a week or a season as one reader sees it. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const MOST_WINNERS_NAMED = 10;

/** @return array|\WP_Error */
function get_scores( \WP_REST_Request $request, Series $series, Reader $reader ) {
	$top = $request['top'] ?? PHP_INT_MAX;
	if ( isset( $request['about'] ) ) {
		$answer = about_club( $series, 'today' === $request['about'] ? $series->today() : $request['about'] );
	} elseif ( isset( $request['season'] ) ) {
		$answer = season_table( $series, $reader, $request['season'], $top );
	} elseif ( isset( $request['week'] ) ) {
		$answer = week_table( $series, $reader, $request['week'], $top );
	} else {
		$answer = day_table( $series, $reader, $request, $top );
	}
	return is_wp_error( $answer ) ? $answer : $answer + array(
		'today'  => $series->today(),
		'reader' => $reader->describe(),
	);
}

function about_club( Series $series, string $date ): array {
	return array(
		'date'  => $date,
		'now'   => 1000 * time(),
		'club'  => array(
			'series'    => '' === $series->name ? null : $series->name,
			'timeZone'  => $series->time_zone(),
			'firstDate' => $series->first_date(),
			'season'    => Season::current( $series )->from ?? null,
			'accounts'  => true,
			'changes'   => $series->changes ?: array( array( 'from' => $series->today() ) + $series->settings_on( $date ) ),
		),
		'cards' => $series->cards_on( $date ),
	);
}

/** @return array|\WP_Error */
function day_table( Series $series, Reader $reader, \WP_REST_Request $request, int $top ) {
	$date = $request['date'] ?? $series->today();
	if ( ! is_date( $date ) || ! $series->has_begun( $date ) ) {
		return no_such_table( $series );
	}
	$cards      = $series->cards_on( $date );
	$is_open    = $series->is_open( $date );
	$pages_hole = array(
		'deal' => $request['deal'] ?? $cards['deal'],
		'rule' => $request['rule'] ?? $cards['rule'],
	);
	if ( $is_open && ! is_played_on( $pages_hole, $cards ) ) {
		return other_game();
	}
	list( $places, $count ) = places_on( $series->id, $date );

	$score     = $reader->player ? score_of( $reader->player->id, $series, $date, $cards ) : null;
	$finished  = verify_replay( $request['finished'] );
	$may_watch = ! $is_open || $score || ! is_wp_error( $finished ) && is_played_on( $finished, $cards );
	$entry_of  = fn( object $standing ): array => entry_for( $standing, $reader ) + ( $may_watch ? array( 'replay' => $standing->replay ) : array() );
	$own       = $score ? standings_on( $series, $date, $places, 'AND s.id = %d', $score->id ) : array();
	return array(
		'date'    => $date,
		'edition' => $series->first_date() ? day_number( $date ) - day_number( $series->first_date() ) + 1 : null,
		'open'    => $is_open,
		'cards'   => $cards,
		'count'   => $count,
		'entries' => array_map( $entry_of, standings_on( $series, $date, $places, 'ORDER BY s.strokes, s.id LIMIT %d', $top ) ),
		'own'     => $own ? $entry_of( $own[0] ) : null,
	) + ( empty( $score->is_removed ) ? array() : array( 'removed' => true ) );
}

/** @return array|\WP_Error */
function week_table( Series $series, Reader $reader, string $monday, int $top ) {
	if ( $monday > $series->today() || ! $series->has_begun( min( add_days( $monday, 6 ), $series->today() ) ) ) {
		return no_such_table( $series );
	}
	return array(
		'week'    => $monday,
		'counted' => DAYS_COUNTED_IN_WEEK,
	) + table_of( week_standings( $series, $monday ), $reader, $top );
}

/** @return array|\WP_Error */
function season_table( Series $series, Reader $reader, string $date, int $top ) {
	$season = Season::holding( $series, $date );
	if ( ! $season ) {
		return refusal( 'date', "No season that has begun holds $date." );
	}
	$standings = $season->standings();
	return array(
		'season'   => $season->from,
		'to'       => $season->to,
		'counted'  => $season->counted(),
		'finished' => $season->is_finished(),
		'winners'  => winners_of( $season, $standings ),
		'previous' => $season->previous()->from ?? null,
		'next'     => $season->next()->from ?? null,
	) + table_of( $standings, $reader, $top );
}

/** @return string[] */
function winners_of( Season $season, array $standings ): array {
	$first = $season->is_finished() ? wp_list_filter( $standings, array( 'place' => 1 ) ) : array();
	return array_slice( array_column( $first, 'name' ), 0, MOST_WINNERS_NAMED );
}

/** @param object[] $standings All of a week's or a season's. */
function table_of( array $standings, Reader $reader, int $top ): array {
	$entry_of = fn( object $standing ): array => entry_for( $standing, $reader ) + array( 'days' => $standing->days );
	$own      = array_filter( $standings, fn( object $standing ): bool => $reader->is( $standing->player_id ) );
	return array(
		'count'   => count( $standings ),
		'entries' => array_map( $entry_of, array_slice( $standings, 0, $top ) ),
		'own'     => $own ? $entry_of( reset( $own ) ) : null,
	);
}

function entry_for( object $standing, Reader $reader ): array {
	$marks = array(
		'own'   => $reader->is( $standing->player_id ),
		'guest' => ! $standing->user_id,
	);
	return wp_array_slice_assoc( (array) $standing, array( 'place', 'name', 'strokes' ) ) + array_filter( $marks );
}

function no_such_table( Series $series ): \WP_Error {
	$since = $series->first_date() ? " from {$series->first_date()}" : '';
	return refusal( 'date', "There are boards$since up to {$series->today()}." );
}

function other_game(): \WP_Error {
	return refusal( 'other-game', 'Those are not the cards and the rule that the club has on that day.' );
}
