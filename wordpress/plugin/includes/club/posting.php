<?php
/** Answers POST scores: a score, or one of the actions on the reader’s name and devices. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** @return array|\WP_REST_Response|\WP_Error */
function post_to_scores( \WP_REST_Request $request, Series $series, Reader $reader ) {
	if ( ! $reader->user_id && ! $reader->key_hash ) {
		return refusal( 'sign-in', 'A post needs an account, or a key in the header Golf-Player.' );
	}
	$too_fast = limit_rate( 'posts_a_minute', (string) ( $reader->user_id ?: $reader->key_hash ) );
	if ( $too_fast ) {
		return $too_fast;
	}
	switch ( $request['action'] ) {
		case 'rename':
			return rename_reader( $request, $series, $reader );
		case 'link':
			return link_second_device( $reader );
		case 'join':
			return join_by_ticket( $request, $reader );
		default:
			return post_score( $request, $series, $reader );
	}
}

/** @return array|\WP_Error */
function rename_reader( \WP_REST_Request $request, Series $series, Reader $reader ) {
	$refusal = check_profile( $request['profile'] ) ?? $reader->bar();
	if ( $refusal ) {
		return $refusal;
	}
	if ( ! $reader->user_id && ! $reader->player ) {
		return refusal( 'sign-in', 'A guest gets a name with their first score.' );
	}
	if ( ! empty( $reader->player->is_name_fixed ) ) {
		return refusal( 'name-fixed', 'The organiser has set this name.' );
	}
	$name = read_name( $request['name'] );
	if ( is_wp_error( $name ) ) {
		return $name;
	}
	return $reader->take_name( $name, $series->today() ) ?? array( 'reader' => $reader->describe() );
}

/** @return array|\WP_Error */
function link_second_device( Reader $reader ) {
	if ( $reader->user_id || ! $reader->player ) {
		return refusal( 'sign-in', 'Only a guest who has posted can make a link. An account signs in on the other device.' );
	}
	return make_ticket( $reader->player->id, false );
}

/** @return array|\WP_Error */
function join_by_ticket( \WP_REST_Request $request, Reader $reader ) {
	if ( ! isset( $request['ticket'] ) ) {
		return refusal( 'malformed', 'To join needs a ticket.' );
	}
	if ( ! $reader->key_hash ) {
		return refusal( 'sign-in', 'To join needs a key in the header Golf-Player.' );
	}
	$refusal = spend_ticket( $request['ticket'], $reader->key_hash, (bool) $request['replace'] );
	$reader->reload();
	return $refusal ?? array( 'reader' => $reader->describe() );
}
