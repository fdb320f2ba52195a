<?php
/** One text and its version for each signed-in reader, in their user meta. The text is never read. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The site's option says that progress has been turned on, and a user's holds theirs. */
const PROGRESS_OPTION = 'golf_solitaire_progress';

const MOST_SAVES_A_MINUTE = 120;
const MOST_PROGRESS_BYTES = 2000000;

/** Each site of a network has its own. */
function progress_key(): string {
	return $GLOBALS['wpdb']->get_blog_prefix() . PROGRESS_OPTION;
}

/** @return array{version: int, data: string} */
function progress_of( int $user_id ): array {
	return json_decode( get_user_meta( $user_id, progress_key(), true ), true ) ?? array(
		'version' => 0,
		'data'    => '',
	);
}

function get_progress( \WP_REST_Request $request, Reader $reader ): array {
	$reader->require_account();
	return array( 'profile' => $reader->profile ) + progress_of( $reader->user_id );
}

function put_progress( \WP_REST_Request $request, Reader $reader ): array {
	$reader->require_account();
	limit_rate( $reader, 'saves', MOST_SAVES_A_MINUTE );
	$body = read_body( $request, MOST_PROGRESS_BYTES );
	if ( ! is_string( $body['profile'] ?? null ) || ! is_int( $body['version'] ?? null ) || ! is_string( $body['data'] ?? null ) ) {
		throw new Refusal( 400, 'malformed', 'Progress is {profile, version, data}: a text, a whole number and a text.' );
	}
	$reader->require_profile( $body['profile'] );
	return in_turn( "progress $reader->user_id", fn() => replace_progress( $reader->user_id, $body['version'], $body['data'] ) );
}

function replace_progress( int $user_id, int $version, string $data ): array {
	// WordPress read the user's meta as it signed them in, before this request had its turn.
	wp_cache_delete( $user_id, 'user_meta' );
	if ( progress_of( $user_id )['version'] !== $version ) {
		throw new Refusal( 409, 'version', 'The progress has changed since that version.' );
	}
	++$version;
	// As JSON it is ASCII, which any database holds unchanged.
	if ( ! update_user_meta( $user_id, progress_key(), wp_slash( wp_json_encode( compact( 'version', 'data' ) ) ) ) ) {
		throw new Refusal( 500, 'failed', 'The progress could not be written, and is not saved.' );
	}
	return compact( 'version' );
}
