<?php
/** How a page learns who is signed in, and proves it. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const NONCE_PARAMETER  = 'golf-solitaire-nonce';
const READER_PARAMETER = 'golf-solitaire-reader';

/** The same for an account on every device. It is not the ID alone, since two WordPresses at one origin share a browser's storage. */
function current_profile(): ?string {
	$user = wp_get_current_user();
	return $user->ID ? md5( "$user->ID $user->user_registered" ) : null;
}

/** What a page kept for one reader must not go in under the next. */
function check_profile( ?string $profile ): ?\WP_Error {
	if ( current_profile() === $profile ) {
		return null;
	}
	return check_signed_in() ?? refusal( 'profile', 'That belongs to another reader than the one who is signed in.' );
}

function check_signed_in(): ?\WP_Error {
	return is_user_logged_in() ? null : refusal( 'sign-in', 'Nobody is signed in.' );
}

function nonce_address(): string {
	return add_query_arg( NONCE_PARAMETER, '1', home_url( '/', 'relative' ) );
}

/**
 * A page cannot carry a nonce, since it may be cached. It is not fetched from admin-ajax.php, which
 * many sites put behind a password, or from the REST API, which lets other origins read its answers.
 * It is asked for with POST, which no cache keeps. A guest gets one too: it goes stale if they sign
 * in in another tab, which is how the page learns of that.
 */
function send_nonce(): void {
	if ( isset( $_GET[ NONCE_PARAMETER ] ) && 'POST' === ( $_SERVER['REQUEST_METHOD'] ?? '' ) && has_club() ) {
		nocache_headers();
		wp_send_json( wp_create_nonce( 'wp_rest' ) );
	}
}

function reader_address(): string {
	return add_query_arg( READER_PARAMETER, '1', home_url( '/', 'relative' ) );
}

/** Tells a teaser on a cached page whose score to show. It is asked for as a nonce is, for the same reasons. */
function send_reader(): void {
	if ( isset( $_GET[ READER_PARAMETER ] ) && 'POST' === ( $_SERVER['REQUEST_METHOD'] ?? '' ) && has_club() ) {
		nocache_headers();
		wp_send_json( current_profile() );
	}
}
