<?php
/** A day's board and a week's, as one reader sees them. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const DAYS_COUNTED = 5;

function get_standings( \WP_REST_Request $request, Reader $reader ): array {
	$query = $request->get_query_params();
	$board = Board::from_signed( $query['board'] ?? null );
	$rule  = read_parameter( $query, 'rule', implode( '|', RULES ), implode( ', ', RULES ) );
	$top   = isset( $query['top'] ) ? (int) read_parameter( $query, 'top', '\d{1,9}', 'a whole number' ) : null;

	list( $about, $entries ) = isset( $query['week'] ) ? week_standings( $board, $reader, $rule, $query ) : day_standings( $board, $reader, $rule, $query );
	return $about + array(
		'today'   => $board->today(),
		'count'   => count( $entries ),
		'entries' => array_slice( $entries, 0, $top ),
		'own'     => current( wp_list_filter( $entries, array( 'own' => true ) ) ) ?: null,
		'reader'  => array(
			'profile' => $reader->profile,
			'name'    => $reader->name,
			'mayName' => ! $reader->user_id,
			'mayPost' => $reader->may_post( $board ),
		),
	);
}

function read_parameter( array $query, string $name, string $pattern, string $accepted ): string {
	if ( ! is_string( $query[ $name ] ?? null ) || ! preg_match( "/^(?:$pattern)$/D", $query[ $name ] ) ) {
		throw new Refusal( 400, 'malformed', "Invalid $name: expected $accepted." );
	}
	return $query[ $name ];
}

function no_such_day( Board $board ): Refusal {
	$since = $board->first_date ? " from $board->first_date" : '';
	return new Refusal( 404, 'date', "There are boards$since up to {$board->today()}." );
}

/** @return array{array, array[]} What the answer says of the day, and all of its entries. */
function day_standings( Board $board, Reader $reader, string $rule, array $query ): array {
	$date = $query['date'] ?? $board->today();
	if ( ! is_date( $date ) || ! $board->has_begun( $date ) ) {
		throw no_such_day( $board );
	}
	$deal   = (int) read_parameter( $query, 'deal', '\d{1,10}', 'a deal number' );
	$scores = scores_on( $board, $date, $deal, $rule );
	$about  = array(
		'date'    => $date,
		'edition' => $board->edition( $date ),
		'open'    => $board->is_open( $date ),
	);

	$may_watch = ! $about['open'] || array_filter( $scores, array( $reader, 'owns' ) ) || finishes( $query['finished'] ?? null, $deal, $rule );
	$entry_of  = fn( $score ) => entry_for( $score, $reader->owns( $score ) ) + array( 'strokes' => $score->strokes ) + ( $may_watch ? array( 'replay' => $score->replay ) : array() );
	return array( $about, with_places( array_map( $entry_of, $scores ), fn( $entry ) => $entry['strokes'] ) );
}

/** @param mixed $replay */
function finishes( $replay, int $deal, string $rule ): bool {
	try {
		$hole = verify_replay( $replay );
		return $deal === $hole['deal'] && $rule === $hole['rule'];
	} catch ( Refusal $refusal ) {
		return false;
	}
}

/** @return array{array, array[]} What the answer says of the week, and all of its entries. */
function week_standings( Board $board, Reader $reader, string $rule, array $query ): array {
	$monday = $query['week'];
	if ( ! is_date( $monday ) || monday_of( $monday ) !== $monday ) {
		throw new Refusal( 400, 'malformed', 'Invalid week: expected the date of a Monday.' );
	}
	$dates = array_filter( array_map( fn( $day ) => add_days( $monday, $day ), range( 0, 6 ) ), array( $board, 'has_begun' ) );
	if ( ! $dates ) {
		throw no_such_day( $board );
	}
	$deals = explode( ',', read_parameter( $query, 'deals', '\d{1,10}(,\d{1,10}){0,6}', 'up to seven deal numbers, with commas between' ) );

	$scores = array();
	foreach ( array_intersect_key( $deals, $dates ) as $day => $deal ) {
		array_push( $scores, ...scores_on( $board, $dates[ $day ], (int) $deal, $rule ) );
	}
	$owned = array_filter( $scores, array( $reader, 'owns' ) );
	return array( array( 'week' => $monday ), week_entries( $scores, $owned ? player_of( end( $owned ) ) : null ) );
}

function player_of( object $score ): string {
	return $score->user_id ? "user $score->user_id" : "guest $score->name_key";
}

/** @param object[] $week A week's scores, day by day. */
function week_entries( array $week, ?string $own_player = null ): array {
	$players = array();
	foreach ( $week as $score ) {
		$players[ player_of( $score ) ][] = $score;
	}
	uasort( $players, fn( $a, $b ) => $a[0]->id <=> $b[0]->id );

	$entries = array();
	foreach ( $players as $player => $scores ) {
		$strokes = array_column( $scores, 'strokes' );
		sort( $strokes );
		$best      = array_slice( $strokes, 0, DAYS_COUNTED );
		$entries[] = entry_for( end( $scores ), $player === $own_player ) + array(
			'days'    => count( $best ),
			'strokes' => array_sum( $best ),
		);
	}
	return with_places( $entries, fn( $entry ) => array( -$entry['days'], $entry['strokes'] ) );
}

function entry_for( object $score, bool $is_own ): array {
	$marks = array(
		'own'   => $is_own,
		'guest' => ! $score->user_id,
	);
	return array( 'name' => $score->name ) + array_filter( $marks );
}

/** Lowest rank first. Equals share a place and keep their order, which usort() would not before PHP 8. */
function with_places( array $entries, callable $rank_of ): array {
	$ranks = array_map( $rank_of, $entries );
	uksort( $ranks, fn( $a, $b ) => $ranks[ $a ] <=> $ranks[ $b ] ?: $a <=> $b );
	$placed = array();
	$last   = null;
	foreach ( $ranks as $index => $rank ) {
		$place    = $rank === $last ? $place : count( $placed ) + 1;
		$placed[] = array( 'place' => $place ) + $entries[ $index ];
		$last     = $rank;
	}
	return $placed;
}
