<?php
/** Answers GET and POST progress, for the account that is signed in. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

function get_progress( \WP_REST_Request $request ): array {
	$log      = new Progress_Log( get_current_user_id() );
	$is_known = current_profile() === $request['profile'] && $log->era === $request['era'] && $request['after'] <= $log->last_number();
	$after    = $is_known ? $request['after'] : 0;
	return array(
		'profile'  => current_profile(),
		'era'      => $log->era,
		'erasedAt' => $log->erased_at,
		'now'      => 1000 * time(),
		'after'    => $after,
	) + $log->page_after( $after ) + $log->size();
}

/** @return array|\WP_Error */
function post_progress( \WP_REST_Request $request ) {
	$refusal = limit_rate( 'saves_a_minute', (string) get_current_user_id() ) ?? check_profile( $request['profile'] );
	if ( $refusal ) {
		return $refusal;
	}
	$log = new Progress_Log( get_current_user_id() );
	if ( $log->era !== $request['era'] ) {
		return log_erased();
	}
	if ( ! $request['erase'] ) {
		return add_progress( $log, $request );
	}
	$log = $log->erase();
	return array(
		'era'      => $log->era,
		'erasedAt' => $log->erased_at,
	);
}

/** @return array|\WP_Error */
function add_progress( Progress_Log $log, \WP_REST_Request $request ) {
	if ( ! isset( $request['data'] ) ) {
		return refusal( 'malformed', 'Progress is {profile, era, after, data, replaces}, or {profile, era, erase: true}.' );
	}
	$id       = Progress_Log::id_of( $request['data'] );
	$replaced = array( $id, ...preg_grep( '/^[\da-f]{16}$/D', $request['replaces'] ) );
	if ( ! $log->has_room_for( $request['data'], $replaced ) ) {
		return refusal( 'too-large', sprintf( 'The log would be over %s bytes.', number_format( Progress_Log::MOST_BYTES ) ) );
	}
	$number = $log->append( $request['data'], $replaced );
	if ( ! $number ) {
		return log_erased();
	}
	$cursor = $log->has_entry_between( $request['after'], $number ) ? $request['after'] : $number;
	return compact( 'id', 'number', 'cursor' ) + $log->size();
}

function log_erased(): \WP_Error {
	return refusal( 'erased', 'The progress has been erased since that era. Read it again.' );
}
