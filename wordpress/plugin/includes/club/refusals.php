<?php
/** The reasons for which a request is refused. Messages are in English: the elements word each code in the reader’s language. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const REFUSAL_STATUSES = array(
	'malformed'    => 400,
	'sign-in'      => 401,
	'profile'      => 403,
	'banned'       => 403,
	'name-fixed'   => 403,
	'full'         => 403,
	'date'         => 404,
	'route'        => 404,
	'board'        => 404,
	'removed'      => 409,
	'played'       => 409,
	'name-taken'   => 409,
	'other-player' => 409,
	'erased'       => 409,
	'link'         => 410,
	'closed'       => 410,
	'other-game'   => 410,
	'too-large'    => 413,
	'type'         => 415,
	'replay'       => 422,
	'attempt'      => 422,
	'helped'       => 422,
	'name'         => 422,
	'too-fast'     => 429,
	'failed'       => 500,
);

/** What the protocol calls the errors of WordPress's own checks. */
const CORE_REFUSALS = array(
	'rest_invalid_json'           => 'malformed',
	'rest_invalid_param'          => 'malformed',
	'rest_missing_callback_param' => 'malformed',
	'rest_no_route'               => 'route',
);

/** @param array $details Further fields for the answer. */
function refusal( string $code, string $message, array $details = array() ): \WP_Error {
	return new \WP_Error( $code, $message, array( 'status' => REFUSAL_STATUSES[ $code ] ) + $details );
}

/** Rewrites the answer that WordPress makes of a WP_Error as the protocol's {error, code}. */
function word_as_protocol( \WP_REST_Response $response ): void {
	$error = $response->as_error();
	$code  = CORE_REFUSALS[ $error->get_error_code() ] ?? $error->get_error_code();
	$data  = (array) $error->get_error_data();
	// Any other error is another plugin's, or a stale nonce, which the page renews by itself.
	if ( ( REFUSAL_STATUSES[ $code ] ?? null ) !== $response->get_status() ) {
		$is_closed_to_guests = in_array( $response->get_status(), array( 401, 403 ), true ) && ! is_user_logged_in() && 'rest_cookie_invalid_nonce' !== $code;
		if ( ! $is_closed_to_guests ) {
			return;
		}
		$code = 'sign-in';
	}
	if ( isset( $data['wait'] ) ) {
		$response->header( 'Retry-After', (string) $data['wait'] );
	}
	$message = 'rest_invalid_param' === $error->get_error_code() ? implode( ' ', $data['params'] ) : $error->get_error_message();
	$response->set_status( REFUSAL_STATUSES[ $code ] );
	$response->set_data( array( 'error' => $message ) + compact( 'code' ) + wp_array_slice_assoc( $data, array( 'name' ) ) );
}
