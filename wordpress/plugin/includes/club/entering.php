<?php
/** Puts a score on a board. Its strokes come from its moves. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const MOST_POSTS_A_MINUTE = 30;
const MOST_SCORE_BYTES    = 4096;
const MOST_SCORES_A_DAY   = 1000;

/** A series can deal a day differently under each rule. Any more would only fill the day unseen. */
const MOST_DEALS_A_DAY = 4;

function post_score( \WP_REST_Request $request, Reader $reader ): \WP_REST_Response {
	$board = Board::from_signed( $request->get_query_params()['board'] ?? null );
	limit_rate( $reader, 'posts', MOST_POSTS_A_MINUTE );
	$score = read_score( read_body( $request, MOST_SCORE_BYTES ), $board, $reader );

	$earlier = in_turn( "scores $score->day", fn() => enter_once( $score, $board, $reader ) );
	$score   = $earlier ?? $score;
	$better  = array_filter( scores_on( $board, $score->day, $score->deal, $score->rule ), fn( $other ) => $other->strokes < $score->strokes );
	$receipt = array(
		'date'    => $score->day,
		'place'   => count( $better ) + 1,
		'name'    => $score->name,
		'strokes' => $score->strokes,
	);
	return new \WP_REST_Response( $receipt, $earlier ? 200 : 201 );
}

/** @return object A row for the table. */
function read_score( array $body, Board $board, Reader $reader ): object {
	$result = $body['result'] ?? null;
	if ( ! is_date( $body['date'] ?? null ) || ! is_array( $result ) || ! is_string( $body['profile'] ?? '' ) ) {
		throw new Refusal( 400, 'malformed', 'A score is {date, name, profile, result}, with a date such as 2027-03-04.' );
	}
	$reader->require_profile( $body['profile'] ?? null );
	if ( ! $reader->may_post( $board ) ) {
		throw new Refusal( 401, 'sign-in', 'Only signed-in readers may post on this board.' );
	}
	// Only the page's word, but it keeps an honest page from posting these.
	if ( 1 !== ( $result['attempt'] ?? 1 ) ) {
		throw new Refusal( 422, 'attempt', 'Only a first attempt counts.' );
	}
	if ( 0 !== ( $result['undos'] ?? 0 ) || 0 !== ( $result['hints'] ?? 0 ) ) {
		throw new Refusal( 422, 'helped', 'A hole that had an undo or a hint does not count.' );
	}
	$hole = verify_replay( $result['replay'] ?? null );
	$name = $reader->name ?? read_name( $body['name'] ?? null );
	return (object) ( $hole + array(
		'series'   => $board->series,
		'day'      => $body['date'],
		'user_id'  => $reader->user_id,
		'browser'  => $reader->browser,
		'name'     => $name,
		'name_key' => name_key( $name ),
		'posted'   => gmdate( 'Y-m-d H:i:s', time() ),
	) );
}

/** @return ?object The score's row if it was in already, so a page that heard no answer may send it again. */
function enter_once( object $score, Board $board, Reader $reader ): ?object {
	$on_day   = find_scores( 'day = %s AND series = %s', $score->day, $score->series );
	$on_cards = array_filter( $on_day, fn( $other ) => $other->deal === $score->deal && $other->rule === $score->rule );
	$own      = array_filter( $on_cards, array( $reader, 'owns' ) );
	// An account is never kept out by a name.
	$namesakes = array_filter( $on_cards, fn( $other ) => ! $reader->user_id && $other->name_key === $score->name_key );

	foreach ( $own + $namesakes + array_filter( $on_cards, array( $reader, 'sent' ) ) as $other ) {
		if ( $other->replay === $score->replay && ! $other->is_removed ) {
			return $other;
		}
	}
	if ( ! $board->is_open( $score->day ) ) {
		throw new Refusal( 410, 'closed', 'Only today\'s and yesterday\'s holes can be entered.' );
	}
	if ( wp_list_filter( $own, array( 'is_removed' => 1 ) ) ) {
		throw new Refusal( 409, 'removed', 'The site has removed your score for that day.' );
	}
	if ( $own || count( array_filter( $on_day, array( $reader, 'owns' ) ) ) >= MOST_DEALS_A_DAY ) {
		throw new Refusal( 409, 'played', 'You have already posted a score for that day.' );
	}
	if ( $namesakes ) {
		throw new Refusal( 409, 'name-taken', 'That name already has a score for that day.' );
	}
	if ( count( wp_list_filter( $on_day, array( 'is_removed' => 0 ) ) ) >= MOST_SCORES_A_DAY ) {
		throw new Refusal( 403, 'full', sprintf( 'That day\'s board is full, at %d scores.', MOST_SCORES_A_DAY ) );
	}
	if ( ! $GLOBALS['wpdb']->insert( scores_table(), (array) $score ) ) {
		throw new Refusal( 500, 'failed', 'The score could not be written, and is not on the board.' );
	}
	return null;
}
