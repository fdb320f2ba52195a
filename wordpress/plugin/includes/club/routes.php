<?php
/** The club's addresses. Each exists only once an editor has turned its feature on. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const REST_NAMESPACE = 'golf-solitaire/v1';
const NONCE_ACTION   = 'golf_solitaire_nonce';

function register_routes(): void {
	if ( has_scores_table() ) {
		register_rest_route( REST_NAMESPACE, '/scores', array( endpoint( 'GET', 'get_standings' ), endpoint( 'POST', 'post_score' ) ) );
	}
	if ( get_option( PROGRESS_OPTION ) ) {
		register_rest_route( REST_NAMESPACE, '/progress', array( endpoint( 'GET', 'get_progress' ), endpoint( 'PUT', 'put_progress' ) ) );
	}
}

function endpoint( string $method, string $handler ): array {
	return array(
		'methods'             => $method,
		'callback'            => fn( $request ) => answer( __NAMESPACE__ . "\\$handler", $request ),
		// WordPress has checked the nonce. Who may do what is for the handlers, which refuse as the protocol does.
		'permission_callback' => '__return_true',
	);
}

function answer( callable $handler, \WP_REST_Request $request ): \WP_REST_Response {
	try {
		$response = rest_ensure_response( $handler( $request, new Reader( $request ) ) );
	} catch ( Refusal $refusal ) {
		$body     = array(
			'error' => $refusal->getMessage(),
			'code'  => $refusal->reason,
		);
		$response = new \WP_REST_Response( $body, $refusal->status, $refusal->headers );
	}
	// Even a guest's answer is theirs alone. Caching plugins look for the constant, and proxies for
	// the header, which WordPress 6.1 would replace with a weaker one.
	defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
	add_filter( 'rest_send_nocache_headers', '__return_false' );
	$response->header( 'Cache-Control', 'no-store, private' );
	return $response;
}

/** WordPress would refuse bad JSON in words of its own, and before its size was looked at. */
function pass_bad_json_on( $response, $handler, $request ) {
	$is_ours = 0 === strpos( $request->get_route(), '/' . REST_NAMESPACE . '/' );
	return $is_ours && is_wp_error( $response ) && 'rest_invalid_json' === $response->get_error_code() ? null : $response;
}

function read_body( \WP_REST_Request $request, int $most_bytes ): array {
	if ( 'application/json' !== ( $request->get_content_type()['value'] ?? null ) ) {
		throw new Refusal( 415, 'type', 'The body must be application/json.' );
	}
	if ( strlen( $request->get_body() ) > $most_bytes ) {
		throw new Refusal( 413, 'too-large', sprintf( 'The body is over %s bytes.', number_format( $most_bytes ) ) );
	}
	$body = $request->get_json_params();
	if ( ! is_array( $body ) ) {
		throw new Refusal( 400, 'malformed', 'The body is not a JSON object.' );
	}
	return $body;
}

/**
 * A page cannot carry a nonce, since it may be cached. WordPress's own action gives a guest none,
 * and without one a guest who signs in in another tab would go on being taken for a guest.
 */
function send_nonce(): void {
	wp_send_json( wp_create_nonce( 'wp_rest' ) );
}
