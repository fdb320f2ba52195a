<?php
/** The club’s addresses. Each exists only once an editor has turned its feature on. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const REST_NAMESPACE = 'golf-solitaire/v1';

const MOST_SCORE_BYTES    = 4096;
const MOST_PROGRESS_BYTES = 2000000;

function register_routes(): void {
	$text  = array( 'type' => 'string' );
	$whole = array(
		'type'    => 'integer',
		'minimum' => 0,
		'maximum' => LAST_DEAL,
	);
	if ( get_option( SCORES_OPTION ) ) {
		$date    = checked_by( __NAMESPACE__ . '\is_date', 'a date such as 2027-03-04' );
		$reading = array(
			'about'    => checked_by( fn( $value ): bool => 'today' === $value || is_date( $value ), 'today or a date' ),
			'season'   => $date,
			'week'     => checked_by( fn( $value ): bool => is_date( $value ) && monday_of( $value ) === $value, 'the date of a Monday' ),
			'date'     => $text,
			'deal'     => $whole,
			'rule'     => $text + array( 'enum' => array_values( RULES ) ),
			'top'      => $whole,
			'finished' => $text,
		);
		$posting = array(
			'action'  => $text + array( 'enum' => array( 'rename', 'link', 'join' ) ),
			'date'    => $date,
			'profile' => array( 'type' => array( 'string', 'null' ) ),
			'result'  => array( 'type' => 'object' ),
			'ticket'  => $text,
			'replace' => array( 'type' => 'boolean' ),
		);
		register_rest_route( REST_NAMESPACE, '/scores', array( scores_endpoint( 'GET', 'get_scores', $reading ), scores_endpoint( 'POST', 'post_to_scores', $posting ) ) );
	}
	if ( get_option( PROGRESS_OPTION ) ) {
		$reading = array(
			'profile' => $text,
			'era'     => $whole + array( 'default' => 0 ),
			'after'   => $whole + array( 'default' => 0 ),
		);
		$posting = array(
			'profile'  => $text + array( 'required' => true ),
			'era'      => $whole + array( 'required' => true ),
			'after'    => $reading['after'],
			'data'     => $text + array( 'minLength' => 1 ),
			'erase'    => array( 'type' => 'boolean' ),
			'replaces' => array(
				'type'     => 'array',
				'items'    => $text,
				'maxItems' => 500,
				'default'  => array(),
			),
		);
		register_rest_route( REST_NAMESPACE, '/progress', array( progress_endpoint( 'GET', 'get_progress', $reading ), progress_endpoint( 'POST', 'post_progress', $posting ) ) );
	}
}

/** An argument that a schema cannot describe. */
function checked_by( callable $is_valid, string $accepted ): array {
	return array(
		'type'              => 'string',
		'validate_callback' => fn( $value, \WP_REST_Request $request, string $name ) => $is_valid( $value ) ?: new \WP_Error( 'rest_invalid_param', "Invalid $name: expected $accepted." ),
	);
}

function scores_endpoint( string $method, string $handler, array $args ): array {
	$permit = function ( \WP_REST_Request $request ) {
		$shown = shown_board( $request );
		return is_wp_error( $shown ) ? $shown : true;
	};
	$answer = function ( \WP_REST_Request $request ) use ( $handler ) {
		list( $board, $series ) = shown_board( $request );
		return call_user_func( __NAMESPACE__ . "\\$handler", $request, $series, new Reader( $request, $series->takes_guests_on( $board ) ) );
	};
	return array(
		'methods'             => $method,
		'args'                => $args,
		'permission_callback' => with_tables( $permit ),
		'callback'            => with_tables( $answer ),
	);
}

function progress_endpoint( string $method, string $handler, array $args ): array {
	return array(
		'methods'             => $method,
		'args'                => $args,
		'permission_callback' => fn() => check_signed_in() ?? true,
		'callback'            => with_tables( __NAMESPACE__ . "\\$handler" ),
	);
}

function with_tables( callable $callback ): \Closure {
	return function ( \WP_REST_Request $request ) use ( $callback ) {
		try {
			prepare_tables();
			return $callback( $request );
		} catch ( Database_Failure $failure ) {
			return refusal( 'failed', 'The database did not answer as it should, so nothing is saved.' );
		}
	};
}

/** @return array{Board, Series}|\WP_Error The board that a request names, if the site shows it to this reader now. */
function shown_board( \WP_REST_Request $request ) {
	$signed = $request->get_query_params()['board'] ?? null;
	$board  = is_string( $signed ) ? Board::from_signed( $signed ) : null;
	if ( ! $board ) {
		return refusal( 'board', 'This site has no such board. If the page is from a cache, the cache needs clearing.' );
	}
	$board  = $board->as_it_is_now();
	$series = $board ? Series::of( $board, $board->is_written ) : null;
	return $series && $series->may_show_on( $board ) ? array( $board, $series ) : refusal( 'board', 'The site does not show this board now.' );
}

function is_club_request( \WP_REST_Request $request ): bool {
	return 0 === stripos( $request->get_route(), '/' . REST_NAMESPACE . '/' );
}

/**
 * Refuses a body of the wrong type or size before WordPress parses it.
 *
 * @param mixed $answer What another plugin has answered, if anything.
 * @return mixed
 */
function check_body( $answer, \WP_REST_Server $server, \WP_REST_Request $request ) {
	if ( $answer || 'POST' !== $request->get_method() || ! is_club_request( $request ) ) {
		return $answer;
	}
	$body       = (string) $request->get_body();
	$most_bytes = stripos( $request->get_route(), '/progress' ) ? MOST_PROGRESS_BYTES : MOST_SCORE_BYTES;
	if ( 'application/json' !== ( $request->get_content_type()['value'] ?? null ) ) {
		return refusal( 'type', 'The body must be application/json.' );
	}
	if ( strlen( $body ) > $most_bytes ) {
		return refusal( 'too-large', sprintf( 'The body is over %s bytes.', number_format( $most_bytes ) ) );
	}
	return preg_match( '/^\s*\{/', $body ) ? $answer : refusal( 'malformed', 'The body is not a JSON object.' );
}

/**
 * @param mixed $response Other plugins filter it too, and may have made it anything.
 * @return mixed
 */
function finish_answer( $response, \WP_REST_Server $server, \WP_REST_Request $request ) {
	if ( ! is_club_request( $request ) || ! $response instanceof \WP_REST_Response ) {
		return $response;
	}
	if ( $response->is_error() && isset( $response->get_data()['message'] ) ) {
		word_as_protocol( $response );
	}
	// Even a guest's answer is theirs alone. Caching plugins look for the constant, and proxies for
	// the header, which WordPress 6.1 would replace with a weaker one.
	defined( 'DONOTCACHEPAGE' ) || define( 'DONOTCACHEPAGE', true );
	add_filter( 'rest_send_nocache_headers', '__return_false' );
	$response->header( 'Cache-Control', 'no-store, private' );
	return $response;
}
