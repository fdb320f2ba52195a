<?php
/** Puts a score on a board. Its strokes come from its moves. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** @return \WP_REST_Response|\WP_Error */
function post_score( \WP_REST_Request $request, Series $series, Reader $reader ) {
	if ( ! isset( $request['date'], $request['result'] ) ) {
		return refusal( 'malformed', 'A score is {date, name, profile, result}, with a date such as 2027-03-04.' );
	}
	$hole = check_profile( $request['profile'] ) ?? $reader->bar() ?? read_result( $request['result'] );
	if ( is_wp_error( $hole ) ) {
		return $hole;
	}
	$name = $reader->name() ?? read_name( $request['name'] );
	if ( is_wp_error( $name ) ) {
		return $name;
	}
	$score = $hole + array(
		'series_id' => $series->id,
		'day'       => $request['date'],
		'key_hash'  => $reader->key_hash,
		'posted'    => gmdate( 'Y-m-d H:i:s', time() ),
	);

	$earlier = same_score( $score, $reader, $name );
	$refusal = $earlier ? null : check_score( $score, $series, $reader, $name ) ?? enter_score( $score, $series, $reader, $name );
	if ( ! $earlier && ! $refusal ) {
		return receipt( $score, $reader->player->name, 201 );
	}
	// The same post, sent twice at once, may have got in meanwhile.
	$earlier ??= same_score( $score, $reader, $name );
	if ( ! $earlier ) {
		return $refusal;
	}
	return $earlier->is_removed ? already_played( $earlier ) : receipt( $score, $earlier->name, 200 );
}

/** @return array|\WP_Error The hole, as verify_replay() gives it. */
function read_result( array $result ) {
	// Only the page's word, but it keeps an honest page from posting these.
	if ( 1 !== ( $result['attempt'] ?? 1 ) ) {
		return refusal( 'attempt', 'Only a first attempt counts.' );
	}
	if ( 0 !== ( $result['undos'] ?? 0 ) || 0 !== ( $result['hints'] ?? 0 ) ) {
		return refusal( 'helped', 'A hole that had an undo or a hint does not count.' );
	}
	return verify_replay( $result['replay'] ?? null );
}

/** The score's row if it is in already, so a page that heard no answer may send it again. */
function same_score( array $score, Reader $reader, string $name ): ?object {
	return select_row(
		"SELECT s.is_removed, p.name FROM {player_scores} s JOIN {players} p ON p.id = s.player_id
		WHERE s.series_id = %s AND s.day = %s AND s.strokes = %d AND s.replay = %s
		AND (p.id = %s OR p.name_key = %s OR (s.key_hash = %s AND s.key_hash <> ''))",
		$score['series_id'],
		$score['day'],
		$score['strokes'],
		$score['replay'],
		$reader->player->id ?? '',
		name_key( $name ),
		$reader->key_hash
	);
}

function score_of( string $player_id, Series $series, string $date, array $cards ): ?object {
	return select_row(
		'SELECT id, is_removed FROM {player_scores} WHERE series_id = %s AND day = %s AND player_id = %s AND deal = %d AND rule = %s',
		$series->id,
		$date,
		$player_id,
		$cards['deal'] ?? 0,
		$cards['rule']
	);
}

/** All that can be checked before anything is written. */
function check_score( array $score, Series $series, Reader $reader, string $name ): ?\WP_Error {
	if ( ! $series->is_open( $score['day'] ) ) {
		return refusal( 'closed', 'Only today\'s and yesterday\'s holes can be entered.' );
	}
	if ( ! is_played_on( $score, $series->cards_on( $score['day'] ) ) ) {
		return other_game();
	}
	$other = $reader->player ? score_of( $reader->player->id, $series, $score['day'], $score ) : null;
	if ( $other ) {
		return already_played( $other );
	}
	return $reader->check_name( $name, $series->today() ) ?? ( $reader->user_id ? null : check_room_for_guest( $score, $reader ) );
}

function check_room_for_guest( array $score, Reader $reader ): ?\WP_Error {
	$most = limit( 'scores_a_day' );
	if ( $most && places_on( $score['series_id'], $score['day'] )[1] >= $most ) {
		return refusal( 'full', "That day's board is full, at $most scores." );
	}
	return $reader->player ? null : limit_rate( 'new_guests_in_ten_minutes', visitors_network(), 10 * MINUTE_IN_SECONDS );
}

/** Unique indexes settle whatever another request has changed since check_score(). */
function enter_score( array $score, Series $series, Reader $reader, string $name ): ?\WP_Error {
	$day = $score['day'];
	if ( ! $series->keep_cards( $day, wp_array_slice_assoc( $score, array( 'deal', 'rule' ) ) + $series->settings_on( $day ) ) ) {
		return other_game();
	}
	$refusal = isset( $reader->player->name_key ) ? null : $reader->take_name( $name, $series->today(), $day );
	if ( $refusal ) {
		return $refusal;
	}
	$id = $reader->player->id;
	run_sql( 'UPDATE {players} SET last_day = %s WHERE id = %s AND (last_day IS NULL OR last_day < %s)', $day, $id, $day );
	return insert_new( 'player_scores', $score + array( 'player_id' => $id ) ) ? null : already_played( score_of( $id, $series, $day, $score ) );
}

function already_played( ?object $score ): \WP_Error {
	if ( ! $score ) {
		return refusal( 'failed', 'The score could not be written, and is not on the board.' );
	}
	return $score->is_removed ? refusal( 'removed', 'The organiser has removed your score for that day.' ) : refusal( 'played', 'You have already posted a score for that day.' );
}

function receipt( array $score, string $name, int $status ): \WP_REST_Response {
	$better  = select_value( 'SELECT COUNT(*) FROM ' . COUNTED_SCORES . ' WHERE s.series_id = %s AND s.day = %s AND s.strokes < %d', $score['series_id'], $score['day'], $score['strokes'] );
	$receipt = array(
		'date'    => $score['day'],
		'place'   => $better + 1,
		'name'    => $name,
		'strokes' => $score['strokes'],
	);
	return new \WP_REST_Response( $receipt, $status );
}
